import { Field, ObjectType } from 'type-graphql';
import { RankingType } from '../recommendations/RankingType.js';
import { AggregatesField } from './AggregationType.js';

@ObjectType('RecommenderRanking', { description: "One recommender's answer." })
class RecommenderRankingType {
  @Field(() => String, { description: "The recommender's name." })
  recommender!: string;

  @Field(() => RankingType, { description: 'Its page.' })
  ranking!: RankingType;
}

@ObjectType('Combination', { description: "Several recommenders' answers to one query." })
export class CombinationType extends AggregatesField {
  @Field(() => [RecommenderRankingType], { description: 'In the order in which they were named.' })
  rankings!: RecommenderRankingType[];
}
