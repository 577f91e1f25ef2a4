import type { Domain } from '../datasets/Domain.js';
import type { Exam, Trial } from './Exam.js';
import { questionsOf } from './questionsOf.js';

/** Trials, each with the targets that a list for it is judged against. */
export type Cases = ReadonlyMap<Trial, ReadonlySet<number>>;

/**
 * Relevant to a trial is all that its user chose in the same context, sampled or not. `domains` are all that the
 * compared recommenders read, so that each meets the same sets, and none is blamed for fitting its list to the context.
 */
export function casesOf(exam: Exam, trials: readonly Trial[], domains: readonly Domain[]): Cases {
  const cases = new Map(trials.map((trial) => [trial, new Set<number>()]));
  const users = new Set(trials.map(({ user }) => user));
  const theirs = exam.trials.filter(({ user }) => users.has(user));
  for (const question of questionsOf(exam, theirs, domains)) {
    const relevant = new Set(question.trials.map(({ target }) => target));
    for (const trial of question.trials) if (cases.has(trial)) cases.set(trial, relevant);
  }
  return cases;
}
