import { registerEnumType } from 'type-graphql';
import { timeFormats } from '../../features/imports/cells/timeFormats.js';

/** The API spells `day-first` as `DAY_FIRST`, and resolvers get the reader's own spelling. */
function enumOf(name: string, description: string, values: [value: string, description: string][]): object {
  const nameOf = (value: string): string => value.toUpperCase().replaceAll('-', '_');
  const type = Object.fromEntries(values.map(([value]) => [nameOf(value), value]));
  const valuesConfig = Object.fromEntries(
    values.map(([value, text]) => [nameOf(value), { description: text }]),
  );
  registerEnumType(type, { name, description, valuesConfig });
  return type;
}

export const TimeFormatEnum = enumOf(
  'TimeFormat',
  'How a file writes times.',
  Object.entries(timeFormats).map(([name, { example }]) => [name, `Such as ${example}.`]),
);

export const DecimalMarkEnum = enumOf('DecimalMark', 'How a file writes fractions.', [
  ['point', 'Such as 1,234.5.'],
  ['comma', 'Such as 1.234,5.'],
]);
