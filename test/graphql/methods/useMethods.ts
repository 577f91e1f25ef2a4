import { methodDescriptions } from '../../../src/features/recommenders/methodDescriptions.js';
import { seededRandom } from '../../../src/engine/random/seededRandom.js';
import { eventOf, type Log, useLog } from '../../support/useLog.js';

export const methodNames = Object.keys(methodDescriptions);
export const DAY = 86_400_000;

/** Users of two tastes, with repeats, over ten days. */
export function randomEvents(seed: number, count = 150, users = 16, items = 20) {
  const random = seededRandom(seed);
  const below = (limit: number) => Math.floor(random() * limit);
  return Array.from({ length: count }, (_, index) => {
    const user = index % users;
    const item = random() < 0.8 ? 2 * below(items / 2) + (user % 2) : below(items);
    const time = new Date(Date.UTC(2020, 0, 1) + below(10 * DAY)).toISOString();
    return eventOf(`u${user}`, `i${item}`, { id: `${seed}-${index}`, time, weight: 0.5 + 2 * random() });
  }) as (ReturnType<typeof eventOf> & { id: string; time: string; weight: number })[];
}

const ranking = `{
  errorBound nextCursor unknown { key } unused { key reason } biases { name results }
  results {
    key score source biasScore
    explanation @include(if: $explain) { seeds { key bias score } factors { score } paths { score } }
  }
}`;

export type Methods = ReturnType<typeof withRanking>;

/** Like `useLog`, with short ways to save the recommender "r" and to ask it. */
export function useMethods(receive: (log: Methods) => void): void {
  useLog((log) => receive(withRanking(log)));
}

function withRanking(log: Log) {
  const query = `query (
    $dataset: String!, $recommender: String!, $query: [SeedInput!]!, $options: RankingOptions,
    $strategy: GroupStrategy!, $explain: Boolean!
  ) {
    recommend(dataset: $dataset, recommender: $recommender, query: $query, options: $options, strategy: $strategy)
    ${ranking}
  }`;
  async function rank(seeds: object[], options: object = {}, rest: object = {}) {
    const defaults = { dataset: log.shop.name, recommender: 'r', strategy: 'WALK', explain: false };
    const all = { first: 100, fallback: false, ...options };
    return (await log.server.data(query, { ...defaults, query: seeds, options: all, ...rest })).recommend;
  }
  return {
    ...log,
    rank,
    save: (input: object) =>
      log.shop.change('recommenderSave', {
        input: { name: 'r', target: 'item', factors: [{ domains: ['user'], weight: 1 }], ...input },
      }),
    keysFor: async (...request: Parameters<typeof rank>): Promise<string[]> =>
      (await rank(...request)).results.map(({ key }) => key),
    scoresFor: async (...request: Parameters<typeof rank>): Promise<Record<string, number>> =>
      Object.fromEntries((await rank(...request)).results.map(({ key, score }) => [key, score])),
  };
}
