import type { Seed } from '../features/entities/EntityRef.js';
import { Model } from '../features/recommendations/Model.js';
import type { UnusedReason } from '../features/recommendations/Ranking.js';
import { recommend } from '../features/recommendations/recommend.js';
import { requireRecommender } from '../features/recommenders/requireRecommender.js';
import { formatTable } from './formatTable.js';
import { instantOption } from './instantOption.js';
import { withReplica } from './withReplica.js';

export interface RecommendOptions {
  dataset: string;
  recommender: string;
  first: number;
  at?: string;
  bias?: string[];
  json?: boolean;
}

const reasons: Record<UnusedReason, string> = {
  UNKNOWN: 'is not in the dataset',
  NO_FACTOR: 'is in a domain that no factor uses',
  NO_NODE: 'matches no node',
};

export async function printRanking(seeds: Seed[], options: RecommendOptions): Promise<void> {
  const request = {
    query: [{ field: ['query'], seeds }],
    at: options.at === undefined ? null : instantOption('--at', options.at),
    options: { first: options.first, biases: options.bias, precision: 'EXACT' as const },
  };
  const ranking = await withReplica(options.dataset, (replica) => {
    const recommender = requireRecommender(replica.configuration.recommenders, options.recommender);
    return recommend(new Model(replica, recommender, recommender), request, null);
  });
  const { unused, errorBound, recommenderVersion, biases } = ranking;
  const results = ranking.results.map((result) => {
    const { key, score, source } = result;
    return { key, label: result.entity().label, score, source };
  });
  if (options.json) {
    const unknown = ranking.unknown.map(({ domain, key }) => ({ domain, key }));
    return console.log(
      JSON.stringify({ results, unknown, unused, errorBound, recommenderVersion, biases }, null, 2),
    );
  }

  for (const { domain, key, reason } of unused)
    console.error(`${domain}=${JSON.stringify(key)} ${reasons[reason]}.`);
  const hasLabels = results.some(({ label }) => label !== null);
  const rows = results.map(({ key, label, score, source }, index) => [
    String(index + 1),
    key,
    score.toPrecision(4),
    source.toLowerCase(),
    label ?? '',
  ]);
  console.log(formatTable([['rank', 'key', 'score', 'source', hasLabels ? 'label' : ''], ...rows]));
}
