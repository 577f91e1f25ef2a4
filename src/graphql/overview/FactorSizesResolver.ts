import { Arg, Ctx, FieldResolver, Query, Resolver, Root } from 'type-graphql';
import { factorSizes } from '../../features/overview/factorSizes.js';
import { draftModel } from '../../features/recommendations/draftModel.js';
import type { Recommender } from '../../features/recommenders/Recommender.js';
import type { Context } from '../Context.js';
import { DatasetArg } from '../datasets/DatasetArg.js';
import { RecommenderInput } from '../recommenders/RecommenderInput.js';
import { RecommenderType } from '../recommenders/RecommenderType.js';
import { Requires } from '../Requires.js';
import { FactorSizeType } from './FactorSizeType.js';

@Resolver(() => RecommenderType)
export class FactorSizesResolver {
  @FieldResolver(() => [FactorSizeType], { description: 'The size of each of its factors, in their order.' })
  async factorSizes(@Root() recommender: Recommender, @Ctx() { live }: Context): Promise<FactorSizeType[]> {
    const replica = await live.replicaWithId(recommender.datasetId, true);
    return replica ? factorSizes(replica, recommender) : [];
  }

  @Requires('READ')
  @Query(() => [FactorSizeType], { description: 'The size of each factor of an unsaved recommender.' })
  async draftFactorSizes(
    @DatasetArg() dataset: string,
    @Arg('draft', () => RecommenderInput, { description: 'The unsaved recommender.' })
    draft: RecommenderInput,
    @Ctx() { live, caller }: Context,
  ): Promise<FactorSizeType[]> {
    const replica = await live.replicaOf(dataset);
    return factorSizes(replica, draftModel(replica, caller, draft).spec);
  }
}
