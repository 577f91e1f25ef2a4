import { Arg, Args, Ctx, Query, Resolver } from 'type-graphql';
import { type Combination, combineRecommenders } from '../../features/charts/combineRecommenders.js';
import { type DurableResult, durableTopK } from '../../features/charts/durableTopK.js';
import { type Charts, listCharts } from '../../features/charts/listCharts.js';
import type { Context } from '../Context.js';
import { DatasetArg } from '../datasets/DatasetArg.js';
import { QueryArgs } from '../recommendations/rankingArgs.js';
import { Requires } from '../Requires.js';
import { ChartInput, DurableInput } from './chartInputs.js';
import { ChartsType } from './ChartsType.js';
import { CombinationType } from './CombinationType.js';
import { DurableResultType } from './DurableResultType.js';

@Resolver()
export class ChartResolver {
  @Requires('RECOMMEND')
  @Query(() => [DurableResultType], {
    description:
      'Entities in the top k for at least a share of the periods, most periods first, then by key.',
  })
  async durableTopK(
    @Ctx() { db, live, caller }: Context,
    @DatasetArg() dataset: string,
    @Arg('input', () => DurableInput, { description: 'The charts, and the share.' }) input: DurableInput,
  ): Promise<DurableResult[]> {
    return durableTopK(db, await live.replicaOf(dataset), caller, input);
  }

  @Requires('RECOMMEND')
  @Query(() => ChartsType, {
    description: 'The top k of each period, rank histories, and the charts joined into one.',
  })
  async charts(
    @Ctx() { live, caller }: Context,
    @DatasetArg() dataset: string,
    @Arg('input', () => ChartInput, { description: 'What to chart.' }) input: ChartInput,
  ): Promise<Charts> {
    return listCharts(await live.replicaOf(dataset), caller, input);
  }

  @Requires('RECOMMEND')
  @Query(() => CombinationType, {
    description:
      'Asks several recommenders, and joins their pages into one. `options.first` is how far each is read.',
  })
  async recommendCombined(
    @Ctx() { live, caller, log }: Context,
    @Args(() => QueryArgs) { dataset, query, at, strategy, options }: QueryArgs,
    @Arg('recommenders', () => [String], { description: 'Their names. They must rank the same domain.' })
    recommenders: string[],
  ): Promise<Combination> {
    const request = { query: [{ field: ['query'], seeds: query }], at, strategy, options };
    return combineRecommenders(await live.replicaOf(dataset), caller, recommenders, request, log);
  }
}
