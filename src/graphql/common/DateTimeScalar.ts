import { GraphQLError, GraphQLScalarType } from 'graphql';
import { parseInstant } from '../../platform/parseInstant.js';

export const DateTimeScalar = new GraphQLScalarType<Date, string>({
  name: 'DateTime',
  description:
    'An ISO 8601 date and time with its offset, such as `2025-03-01T18:30:00Z`. Answers are in UTC.',
  serialize: (value) => (value as Date).toISOString(),
  parseValue(value) {
    const instant = typeof value === 'string' ? parseInstant(value) : null;
    if (instant) return instant;
    throw new GraphQLError(
      'A DateTime is an ISO 8601 date and time with its offset, such as "2025-03-01T18:30:00Z" or "2025-03-01T19:30:00+01:00".',
    );
  },
});
