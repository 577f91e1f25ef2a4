import { expect, test } from '@jest/globals';
import { singularVectors } from '../../../src/engine/baselines/singularVectors.js';
import { sparseOf } from '../neighbours/sparseOf.js';

/** Rows that are all 1 on disjoint blocks. A block of w columns has the singular value √w, with a constant vector. */
function projectionOfFirstColumns(widths: number[], count: number) {
  const blockOf = widths.flatMap((width, block) => Array(width).fill(block));
  const vectors = singularVectors(
    sparseOf(widths.map((_, row) => blockOf.map((block) => Number(block === row)))),
    count,
  );
  return widths.map((width, block) => {
    let kept = 0;
    for (let at = blockOf.indexOf(block); at < vectors.length; at += blockOf.length) kept += vectors[at] ** 2;
    return Number((kept * width).toFixed(8));
  });
}

test.each([
  ['repeated values', [5, 5, 5, 2], 3, [1, 1, 1, 0]],
  ['a tie across the cut', [5, 3, 3, 2], 2, [1, 0, 0, 0]],
  ['fewer than were asked for', [3, 2], 30, [1, 1]],
  ['repeated values among many columns', [200, 200, 200, 100, 50], 4, [1, 1, 1, 1, 0]],
])('finds %s', (_, widths, count, kept) => expect(projectionOfFirstColumns(widths, count)).toEqual(kept));

test('stops early only once close values are told apart', () => {
  const widths = Array.from({ length: 90 }, (_, block) => 90 - block);
  expect(projectionOfFirstColumns(widths, 5)).toEqual(widths.map((_, block) => Number(block < 5)));
});
