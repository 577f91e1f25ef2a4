import { expect, test } from '@jest/globals';
import { parseValue } from 'graphql';
import { DateTimeScalar } from '../../../src/graphql/common/DateTimeScalar.js';

test.each([
  ['2024-02-29T18:30:00Z', '2024-02-29T18:30:00.000Z'],
  ['2024-02-29T18:30Z', '2024-02-29T18:30:00.000Z'],
  ['2024-03-01T00:30:00.123456+01:00', '2024-02-29T23:30:00.123Z'],
  ['2024-03-01T00:00:00-0330', '2024-03-01T03:30:00.000Z'],
  ['19690720T201740Z', '1969-07-20T20:17:40.000Z'],
])('reads %s', (text, utc) => {
  expect(DateTimeScalar.serialize(DateTimeScalar.parseValue(text))).toBe(utc);
  expect(DateTimeScalar.serialize(DateTimeScalar.parseLiteral(parseValue(`"${text}"`)))).toBe(utc);
});

test.each([
  '2023-02-29T00:00:00Z',
  '2024-01-01T25:00:00Z',
  '2024-01-01T00:00:00+99:00',
  '2024-01-01T00:00:00',
  '2024-01-01',
  '0000-01-01T00:00:00Z',
  '+275000-01-01T00:00:00Z',
  'T10:00:00Z',
  'yesterday',
  '',
  1700000000000,
])('refuses %p', (value) => {
  expect(() => DateTimeScalar.parseValue(value)).toThrow('ISO 8601');
});
