import { expect, test } from '@jest/globals';
import { Exam } from '../../../src/features/evaluations/Exam.js';
import { Holdout } from '../../../src/features/evaluations/Holdout.js';
import { courseOf } from '../../../src/features/tuning/courseOf.js';
import { proposeFactors } from '../../../src/features/tuning/proposeFactors.js';
import { denseLog, moodLog } from '../../support/generatedLogs.js';
import { replicaOfRows } from '../../support/replicaOfRows.js';

async function open(rows, derivedDomains = []) {
  const exam = await Exam.open(
    Holdout.bySplitting(replicaOfRows(rows, derivedDomains), 1),
    'item',
    false,
    null,
  );
  return courseOf(exam, exam.trials);
}

test('an earlier period trains on what came before it, and ends where the held-out events begin', async () => {
  const { exam, earlier } = await open(moodLog(10, 100));
  expect(earlier.map((period) => period.exam.holdout.summary.trainingEvents)).toEqual([760, 720, 680, 640]);
  for (const { training, test } of earlier.map((period) => period.exam.holdout)) {
    const { times, count } = training.events.snapshot();
    expect(Math.max(...times.subarray(0, count))).toBeLessThan(Math.min(...test.times));
    expect(Math.max(...test.times)).toBeLessThan(Date.parse(exam.holdout.summary.cut));
  }
});

test('tied times give each period once, and a log without times has none', async () => {
  const byMonth = moodLog(10, 360).map((row) => ({ ...row, time: row.time.slice(0, 7) }));
  expect((await open(byMonth)).earlier.map(({ exam }) => exam.holdout.summary.cut)).toEqual([
    '2022-04-01T00:00:00.000Z',
  ]);
  expect((await open(denseLog(20, 100, 10))).earlier).toEqual([]);
});

test.each([
  [1000, ['hour', 'dow']],
  [12_000, ['hour', 'dow', 'month']],
])('a log of %d hours is offered only the parts of the time that have come round', async (hours, parts) => {
  const offered = proposeFactors(await open(moodLog(10, hours / 10)), [
    { domains: ['user'], weight: 1, restartWeight: 1 },
  ]);
  expect(
    ['hour', 'dow', 'month'].filter((part) => offered.some(({ domains }) => domains.includes(part))),
  ).toEqual(parts);
});

test('nor is a group of months offered before they have come round', async () => {
  const groups = [
    { name: 'odd', keys: ['1', '3', '5'] },
    { name: 'even', keys: ['2', '4', '6'] },
  ];
  const parity = { name: 'parity', derivation: { kind: 'groups', source: 'month', groups } };
  const isOffered = async (hours) =>
    proposeFactors(await open(moodLog(10, hours / 10), [parity]), [
      { domains: ['user'], weight: 1, restartWeight: 1 },
    ]).some(({ domains }) => domains.includes('parity'));
  expect([await isOffered(3000), await isOffered(12_000)]).toEqual([false, true]);
});

test('a cut that would train on a few stray events gives no period', async () => {
  const dayOf = (index) => (index < 20 ? 1 : index < 800 ? 2 : 3);
  const rows = moodLog(10, 100).map((row, index) => ({ ...row, time: `2022-01-0${dayOf(index)}` }));
  const { exam, earlier } = await open(rows);
  expect([exam.holdout.summary.kind, earlier]).toEqual(['TIME', []]);
});
