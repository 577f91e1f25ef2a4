import type { Bootstrap, Estimate } from './Bootstrap.js';
import { type ListMetrics, listMetrics } from './listMetrics.js';

/** The k of each HR@k. */
export const CUTOFFS = [10, 20, 30, 40, 50];
/** The k of every other metric. */
export const PAGE = 10;

export interface UserOutcome {
  /** At each of their test events: what they were shown, what they chose, and all that they chose in that context. */
  answers: { list: readonly number[]; target: number; relevant: ReadonlySet<number> }[];
}

export interface Accuracy extends Record<keyof ListMetrics | 'coverage' | 'novelty', Estimate> {
  hitRates: (Estimate & { k: number })[];
}

export function hitsOf({ answers }: UserOutcome, k: number): number {
  return answers.filter(({ list, target }) => list.lastIndexOf(target, k - 1) >= 0).length;
}

/** The mean over a user's test events. */
export function meanOf({ answers }: UserOutcome, metric: keyof ListMetrics): number {
  return mean(answers.map(({ list, relevant }) => listMetrics(list, relevant, PAGE)[metric]));
}

/**
 * HR@k is the share of test events whose target is in the top k (Lee et al., 2011), so busy users count for more. In
 * the other metrics each user counts once. Novelty is the mean of −log₂ p over the top 10, where p is the target's
 * entry in `shares`, its part of the training events.
 */
export function measureAccuracy(
  users: readonly UserOutcome[],
  shares: Float64Array,
  bootstrap: Bootstrap,
): Accuracy {
  const eventCounts = users.map(({ answers }) => answers.length);
  const hitRate = (k: number): Estimate =>
    bootstrap.ratio(
      users.map((user) => hitsOf(user, k)),
      eventCounts,
    );
  const perUser = (metric: keyof ListMetrics): Estimate =>
    bootstrap.ratio(users.map((user) => meanOf(user, metric)));
  const shown = users.map(({ answers }) =>
    answers.flatMap(({ list }) => list.slice(0, PAGE)).filter((target) => shares[target] > 0),
  );
  return {
    hitRates: CUTOFFS.map((k) => ({ k, ...hitRate(k) })),
    precision: perUser('precision'),
    recall: perUser('recall'),
    ndcg: perUser('ndcg'),
    map: perUser('map'),
    mrr: perUser('mrr'),
    coverage: bootstrap.coverage(
      shown.map((targets) => [...new Set(targets)]),
      shares.length,
    ),
    novelty: bootstrap.ratio(
      shown.map((targets) => mean(targets.map((target) => -Math.log2(shares[target])))),
      shown.map((targets) => Math.min(1, targets.length)),
    ),
  };
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / Math.max(1, values.length);
}
