import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import type { EventFact } from '../../../src/features/changes/Change.js';
import { fingerprintOfContent } from '../../../src/features/events/fingerprintOfContent.js';

const at = (time: number | null) => fingerprintOfContent([[1, 2], time, 1, null, null]);

test('fingerprints sort by time, from no time to the year 9999', () => {
  const time = fc.date({ min: new Date('0001-01-01Z'), max: new Date('9999-12-31Z'), noInvalidDate: true });
  const property = fc.property(time, fc.integer({ min: 2, max: 86_000_000 }), (date, later) => {
    const fingerprints = [at(null), at(+date), at(+date + later)];
    expect(fingerprints.join()).toMatch(/^([\da-f]{32},){2}[\da-f]{32}$/);
    expect(fingerprints.toSorted()).toEqual(fingerprints);
  });
  fc.assert(property, { seed: 1 });
});

test('every part of the content counts', () => {
  const facts: EventFact[] = [
    [[1, 23], 0, 1, null, null],
    [[12, 3], 0, 1, null, null],
    [[1, 23], 1, 1, null, null],
    [[1, 23], null, 1, null, null],
    [[1, 23], 0, 1 + Number.EPSILON, null, null],
    [[1, 23], 0, 1, 1, null],
    [[1, 23], 0, 1, null, 1],
    [[1, 23], 0, 1, null, 0],
  ];
  expect(new Set(facts.map(fingerprintOfContent)).size).toBe(facts.length);
});
