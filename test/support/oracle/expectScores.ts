import { expect } from '@jest/globals';
import { sum } from './PaperGraph.js';
import type { Oracle, Question } from './Oracle.js';

/** Checks a whole list, asked for without the fallback: its targets, their order, and an error within the stated bound. */
export function expectScores({ results, errorBound }, oracle: Oracle, question: Question): void {
  const expected = oracle.results(question);
  expect(results.map(({ key }) => key).sort()).toEqual([...expected.keys()].sort());
  const errors = results.map(
    ({ key, score }) => Math.abs(score - expected.get(key)!) * oracle.discountOf(key),
  );
  expect(sum(errors)).toBeLessThanOrEqual(errorBound);
  expect(errorBound).toBeLessThanOrEqual(1e-6);
  expect(results).toEqual(results.toSorted((a, b) => b.score - a.score || (a.key < b.key ? -1 : 1)));
}
