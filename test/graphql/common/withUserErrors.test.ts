import { expect, test } from '@jest/globals';
import { withUserErrors } from '../../../src/graphql/common/withUserErrors.js';
import { MeanderError } from '../../../src/platform/errors/MeanderError.js';

test.each(['BAD_USER_INPUT', 'NOT_FOUND', 'ALREADY_EXISTS', 'CONFLICT', 'LIMIT_EXCEEDED'] as const)(
  '%s becomes a user error',
  async (code) => {
    const payload = await withUserErrors(() => Promise.reject(new MeanderError(code, 'No.', ['events', 0])));
    expect(payload).toEqual({ count: 0, userErrors: [{ code, message: 'No.', field: ['events', '0'] }] });
  },
);

test.each([
  ...(['UNAUTHENTICATED', 'FORBIDDEN', 'OVERLOADED', 'UNAVAILABLE'] as const).map(
    (code) => new MeanderError(code, code),
  ),
  new TypeError('a bug'),
])('%p stays an error of the request', async (error) => {
  await expect(withUserErrors(() => Promise.reject(error))).rejects.toBe(error);
});
