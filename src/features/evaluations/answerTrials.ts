import { CUTOFFS, type UserOutcome } from '../../engine/evaluation/measureAccuracy.js';
import { requireDomain } from '../datasets/requireDomain.js';
import { Model } from '../recommendations/Model.js';
import { recommend } from '../recommendations/recommend.js';
import type { RecommenderSpec } from '../recommenders/Recommender.js';
import type { Cases } from './casesOf.js';
import type { Exam } from './Exam.js';
import type { Pace } from './Pace.js';
import { questionsOf } from './questionsOf.js';

/** Asks a recommender each distinct query once, as an application would. Users come in the order of the cases. */
export async function answerTrials(
  exam: Exam,
  spec: RecommenderSpec,
  cases: Cases,
  pace: Pace,
): Promise<UserOutcome[]> {
  const { training } = exam.holdout;
  const model = new Model(training, spec);
  const biases = training.configuration.biases.filter(({ name }) => spec.biases.includes(name));
  const conditions = biases.flatMap(({ when }) =>
    when.map(({ domain }) => requireDomain(training.configuration.dataset, domain)),
  );
  const dates = biases.flatMap(({ startsAt, endsAt }) => [startsAt, endsAt]).filter((date) => date !== null);
  const trials = [...cases.keys()];
  const questions = questionsOf(exam, trials, [...model.recipe.domains, ...conditions], dates);
  const users = new Map(trials.map(({ user }): [number, UserOutcome] => [user, { answers: [] }]));

  const options = { first: Math.max(...CUTOFFS), excludeSeen: exam.excludeSeen };
  for (const [index, { seeds, at, trials }] of questions.entries()) {
    await pace.reach(index / questions.length);
    const { results } = await recommend(model, { query: [{ field: ['query'], seeds }], at, options }, null);
    const list = model.codesOf(results.map(({ key }) => key));
    for (const trial of trials)
      users.get(trial.user)!.answers.push({ list, target: trial.target, relevant: cases.get(trial)! });
  }
  return [...users.values()];
}
