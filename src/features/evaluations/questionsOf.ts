import { localTimeIn } from '../../compute/localTimeIn.js';
import { timeCodes } from '../../engine/log/timeCodes.js';
import type { Domain } from '../datasets/Domain.js';
import { rootOf } from '../datasets/rootOf.js';
import type { Seed } from '../entities/EntityRef.js';
import type { Exam, Trial } from './Exam.js';

/** A query, and the trials that ask it. */
export interface Question {
  seeds: Seed[];
  at: Date | null;
  trials: Trial[];
}

/**
 * Groups trials by their queries: the user, and the event's entities in whatever `domains` are computed from. The
 * target's own source is never among them. Times differ only by the parts that are read, and by `turningPoints`.
 */
export function questionsOf(
  { holdout, anchor, target, context }: Exam,
  trials: readonly Trial[],
  domains: readonly Domain[],
  turningPoints: readonly Date[] = [],
): Question[] {
  const { test, training } = holdout;
  const hidden = rootOf(target);
  const roots = domains.map(rootOf).filter(({ kind, name }) => kind === 'time' || context.includes(name));
  const given = [...new Set([...(anchor ? [anchor] : []), ...roots])].filter((root) => root !== hidden);
  const logged = given.flatMap(({ kind, name }) =>
    kind === 'logged' ? [{ name, keyOf: holdout.keysIn(name) }] : [],
  );
  const toLocal = localTimeIn(training.configuration.dataset.timeZone);
  const parts = given.flatMap((root) => (root.kind === 'time' ? [timeCodes(test, root.name, toLocal)] : []));
  const readsTime = hidden.kind !== 'time' && parts.length + turningPoints.length > 0;
  const questions = new Map<string, Question>();
  for (const trial of trials) {
    const { event } = trial;
    const time = readsTime ? test.times[event] : NaN;
    const keys = logged.map(({ keyOf }) => keyOf(event));
    const identity = JSON.stringify([
      keys,
      parts.map((codes) => codes[event]),
      turningPoints.map((point) => time < point.getTime()),
    ]);
    if (questions.get(identity)?.trials.push(trial)) continue;
    const seeds = keys.flatMap((key, index) =>
      key === null ? [] : [{ domain: logged[index].name, key, weight: 1 }],
    );
    questions.set(identity, { seeds, at: Number.isNaN(time) ? null : new Date(time), trials: [trial] });
  }
  return [...questions.values()];
}
