import type { GraphQLSchema } from 'graphql';
import type { Ranking } from '../../features/recommendations/Ranking.js';
import type { Context } from '../Context.js';

const servesRanking = /^recommend($|(?!Preview)[A-Z])/;

/** The one place where recommendation requests are counted and timed. */
export function measureRankings(schema: GraphQLSchema): void {
  for (const field of Object.values(schema.getQueryType()!.getFields())) {
    if (!servesRanking.test(field.name)) continue;
    const rank = field.resolve!;
    field.resolve = async (root, args: { dataset: string }, context: Context, info) => {
      const started = performance.now();
      let ranking: Partial<Ranking> | undefined;
      try {
        return (ranking = (await rank(root, args, context, info)) as Partial<Ranking>);
      } finally {
        const dataset = context.live.loadedReplicaOf(args.dataset)?.configuration.dataset;
        if (dataset) {
          const milliseconds = performance.now() - started;
          context.traffic.record(dataset.id, milliseconds, !ranking);
          context.metrics.countRanking(dataset.name, milliseconds, ranking?.results ?? []);
        }
      }
    };
  }
}
