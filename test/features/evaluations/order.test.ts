import { expect, test } from '@jest/globals';
import { seededRandom } from '../../../src/engine/random/seededRandom.js';
import { shuffled } from '../../../src/engine/random/shuffled.js';
import { checkEvaluation } from '../../../src/features/evaluations/checkEvaluation.js';
import { evaluate } from '../../../src/features/evaluations/evaluate.js';
import { Holdout } from '../../../src/features/evaluations/Holdout.js';
import { Pace } from '../../../src/features/evaluations/Pace.js';
import { tune } from '../../../src/features/tuning/tune.js';
import { denseLog, moodLog } from '../../support/generatedLogs.js';
import { replicaOfRows } from '../../support/replicaOfRows.js';

const logs = {
  'without times': denseLog(60, 100, 15),
  'whose times tie': moodLog(30, 30).map((row) => ({ ...row, time: row.time.slice(0, 10) })),
};
const inTwoOrders = (rows) => [rows, shuffled(rows, seededRandom(9))].map((each) => replicaOfRows(each));

test.each(Object.keys(logs))('the stored order of a log %s changes no evaluation', async (name) => {
  const run = (holdout) => {
    const options = { baselines: false, sample: 50 };
    return evaluate(holdout, checkEvaluation(holdout.training.configuration, options, []), new Pace({}));
  };
  const [first, second] = inTwoOrders(logs[name]);
  const report = await run(Holdout.bySplitting(first, 1));
  expect(report.scenarios.map(({ evaluatedEvents }) => evaluatedEvents)).toEqual([50, 50]);
  expect(await run(Holdout.bySplitting(second, 1))).toEqual(report);
  expect(await run(Holdout.ofDatasets(second, second))).toEqual(await run(Holdout.ofDatasets(first, first)));
});

test.each(Object.keys(logs))('the stored order of a log %s changes no tuning', async (name) => {
  const run = (replica) =>
    tune(
      replica,
      replica.configuration.recommenders[0],
      { seconds: 0.15, mix: true, context: null },
      new Pace({}),
    );
  const [first, second] = inTwoOrders(logs[name]);
  const report = await run(first);
  expect(report.sampledShare).toBeLessThan(1);
  expect(report.comparison).not.toBeNull();
  expect(await run(second)).toEqual(report);
});
