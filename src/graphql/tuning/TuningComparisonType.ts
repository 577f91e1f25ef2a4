import { Field, Int, ObjectType } from 'type-graphql';
import { type Step, stepKinds } from '../../features/tuning/TuningReport.js';
import { describedEnum } from '../common/describedEnum.js';
import { AccuracyType } from '../evaluations/AccuracyType.js';
import { EstimateType } from '../evaluations/EstimateType.js';

const StepKindEnum = describedEnum('TuningStepKind', 'What a step of tuning changed.', stepKinds);

@ObjectType('TuningStep', { description: 'One change that the search kept.' })
class TuningStepType {
  @Field(() => StepKindEnum, { description: 'What it changed.' })
  kind!: Step['kind'];

  @Field(() => [String], { nullable: true, description: 'The domains of the factor that it added.' })
  factor!: string[] | null;

  @Field(() => EstimateType, {
    description: 'What it added to HR@10, on a sample of the events if the budget is short.',
  })
  gain!: EstimateType;
}

@ObjectType('TuningComparison', {
  description: 'Before and after, on held-out events of users whom the search did not learn from.',
})
export class TuningComparisonType {
  @Field(() => Int, { description: 'How many events it is measured on.' })
  events!: number;

  @Field(() => Int, { description: 'How many users those came from.' })
  users!: number;

  @Field(() => AccuracyType, { description: 'Of the version that was tuned.' })
  before!: AccuracyType;

  @Field(() => AccuracyType, { description: 'Of the tuned recommender.' })
  after!: AccuracyType;

  @Field(() => EstimateType, { description: 'HR@10 after, less before.' })
  hitRateGain!: EstimateType;

  @Field(() => EstimateType, { description: 'NDCG after, less before.' })
  ndcgGain!: EstimateType;

  @Field(() => [TuningStepType], { description: 'In the order of the search.' })
  steps!: TuningStepType[];
}
