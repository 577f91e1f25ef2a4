import { expect, test } from '@jest/globals';
import { mayNameKey } from '../../../src/features/privacy/mayNameKey.js';

test.each([
  ['of-annika.csv', 'annika', true],
  ['ordersOfAnnika.csv', 'Annika', true],
  ['customer17.csv.gz', '17', true],
  ['export ann@x.org', 'ann@x.org', true],
  ['山田様.csv', '山田', true],
  ['csv.csv', 'csv', true],
  ['orders.csv.gz', 'csv', false],
  ['orders-2021.csv', '1', false],
  ['annual.csv', 'ann', false],
])('%s and the key %s: %s', (text, key, expected) => {
  expect(mayNameKey(text, [key])).toBe(expected);
});
