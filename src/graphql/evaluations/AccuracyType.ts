import { Field, Int, ObjectType } from 'type-graphql';
import { EstimateType } from './EstimateType.js';

@ObjectType('HitRate', { description: 'HR@k: the share of test events whose target was in the top k.' })
class HitRateType extends EstimateType {
  @Field(() => Int, { description: 'The length of the list.' })
  k!: number;
}

@ObjectType('Accuracy', {
  description:
    'How well a recommender predicted the test events. All but the hit rates judge a top 10 against all that its user chose in the same context, and each user counts once.',
})
export class AccuracyType {
  @Field(() => [HitRateType], { description: 'For k = 10, 20, 30, 40 and 50.' })
  hitRates!: HitRateType[];

  @Field(() => EstimateType, { description: 'The share of the top 10 that the user chose.' })
  precision!: EstimateType;

  @Field(() => EstimateType, { description: 'The share of what the user chose that was in the top 10.' })
  recall!: EstimateType;

  @Field(() => EstimateType, { description: 'Normalised discounted cumulative gain.' })
  ndcg!: EstimateType;

  @Field(() => EstimateType, { description: 'Mean average precision.' })
  map!: EstimateType;

  @Field(() => EstimateType, { description: 'The mean reciprocal rank of the first hit.' })
  mrr!: EstimateType;

  @Field(() => EstimateType, { description: 'The share of all targets that were in some top 10.' })
  coverage!: EstimateType;

  @Field(() => EstimateType, {
    description:
      "In bits: the mean of −log₂ of a result's share of the training events. Higher is less obvious.",
  })
  novelty!: EstimateType;
}
