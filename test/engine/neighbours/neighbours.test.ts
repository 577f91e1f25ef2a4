import { expect, test } from '@jest/globals';
import { cosineNeighbours } from '../../../src/engine/neighbours/cosineNeighbours.js';
import { nearestRows } from '../../../src/engine/neighbours/nearestRows.js';
import { seededRandom } from '../../../src/engine/random/seededRandom.js';
import { sparseOf } from './sparseOf.js';

const dot = (a: number[], b: number[]) => a.reduce((sum, value, index) => sum + value * b[index], 0);

test.each([1, 2, 3])('both searches agree with brute force on signed values, seed %d', (seed) => {
  const random = seededRandom(seed);
  const rows = Array.from({ length: 30 }, (_, row) =>
    Array.from({ length: 25 }, () => (row > 0 && random() < 0.3 ? random() - 0.3 : 0)),
  );
  const matrix = sparseOf(rows);
  const { start, column, value } = cosineNeighbours(matrix, 5);
  rows.forEach((own, index) => {
    const expected = rows
      .map((other, row) => ({ row, similarity: dot(own, other) / Math.hypot(...own) / Math.hypot(...other) }))
      .filter(({ row, similarity }) => row !== index && similarity > 0)
      .sort((a, b) => b.similarity - a.similarity)
      .slice(0, 5)
      .map(({ row, similarity }) => ({ row, similarity: expect.closeTo(similarity, 12) }));
    const listed = [...column.subarray(start[index], start[index + 1])];
    expect(listed.map((row, place) => ({ row, similarity: value[start[index] + place] }))).toEqual(expected);
    expect(
      nearestRows(matrix, Float64Array.from(own), { k: 5, isCandidate: (row) => row !== index }),
    ).toEqual(expected);
  });
});

test('rows that tie with the last are all kept, unless an order is given', () => {
  const matrix = sparseOf([
    [1, 1],
    [2, 0],
    [3, 3],
    [0, 1],
    [7, 7],
  ]);
  const search = (rest: object) =>
    nearestRows(matrix, Float64Array.of(1, 0), { k: 2, isCandidate: () => true, ...rest }).map(
      ({ row }) => row,
    );
  expect(search({})).toEqual([1, 0, 2, 4]);
  expect(search({ compareRows: (a, b) => b - a })).toEqual([1, 4]);
});
