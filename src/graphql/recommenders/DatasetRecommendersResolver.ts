import { Arg, Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import type { Dataset } from '../../features/datasets/Dataset.js';
import { mayUseRecommender } from '../../features/keys/mayUseRecommender.js';
import type { Recommender } from '../../features/recommenders/Recommender.js';
import { listRecommenders } from '../../features/recommenders/store/listRecommenders.js';
import type { Context } from '../Context.js';
import { DatasetType } from '../datasets/DatasetType.js';
import { RecommenderType } from './RecommenderType.js';

@Resolver(() => DatasetType)
export class DatasetRecommendersResolver {
  @FieldResolver(() => [RecommenderType], {
    description: 'The serving version of each recommender that this key may use, by name.',
  })
  async recommenders(@Root() dataset: Dataset, @Ctx() { db, caller }: Context): Promise<Recommender[]> {
    return (await listRecommenders(db, dataset.id)).filter(({ name }) => mayUseRecommender(caller, name));
  }

  @FieldResolver(() => RecommenderType, {
    nullable: true,
    description: 'The serving version of one recommender, or null if there is none of that name.',
  })
  async recommender(
    @Root() dataset: Dataset,
    @Ctx() { db }: Context,
    @Arg('name', () => String, { description: "The recommender's name." }) name: string,
  ): Promise<Recommender | undefined> {
    return (await listRecommenders(db, dataset.id)).find((recommender) => recommender.name === name);
  }
}
