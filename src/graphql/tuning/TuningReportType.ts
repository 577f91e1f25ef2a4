import { Field, Float, Int, ObjectType } from 'type-graphql';
import { tuningOutcomes, type TuningReport } from '../../features/tuning/TuningReport.js';
import { describedEnum } from '../common/describedEnum.js';
import { SplitType } from '../evaluations/SplitType.js';
import { FactorType } from '../recommenders/FactorType.js';
import { SettingsType } from '../recommenders/SettingsType.js';
import { SignalType } from '../recommenders/SignalType.js';
import { TuningComparisonType } from './TuningComparisonType.js';

const OutcomeEnum = describedEnum('TuningOutcome', 'How a tuning job ended.', tuningOutcomes);

@ObjectType('TunedRecommender', { description: 'What tuning learned. Rules and biases stay as they were.' })
class TunedRecommenderType {
  @Field(() => [FactorType], { description: 'The factors, with their weights and restart weights.' })
  factors!: FactorType[];

  @Field(() => SettingsType, { description: 'The settings.' })
  settings!: SettingsType;

  @Field(() => [SignalType], { description: 'The mix. It may be empty.' })
  mix!: SignalType[];
}

@ObjectType('TuningReport', { description: 'What a tuning job found, as of its end.' })
export class TuningReportType {
  @Field(() => OutcomeEnum, { description: 'Whether it won, and whether the job saved it.' })
  outcome!: TuningReport['outcome'];

  @Field(() => String, { description: "The recommender's name." })
  recommender!: string;

  @Field(() => Int, { description: 'The version that was tuned.' })
  baseVersion!: number;

  @Field(() => Int, { nullable: true, description: 'The version that the job saved.' })
  savedVersion!: number | null;

  @Field(() => SplitType, { description: 'Which events trained, and which were held out.' })
  split!: SplitType;

  @Field(() => [String], {
    description:
      'The logged domains that no query held, because they follow from the target. Empty if `context` was given.',
  })
  heldBackDomains!: string[];

  @Field(() => Float, { description: "The part of the log's events that was kept to fit the budget." })
  sampledShare!: number;

  @Field(() => Int, { description: 'How many of the held-out events the search could learn from.' })
  searchEvents!: number;

  @Field(() => TunedRecommenderType, { nullable: true, description: 'Null with too little data.' })
  tuned!: TunedRecommenderType | null;

  @Field(() => TuningComparisonType, { nullable: true, description: 'Null with too little data.' })
  comparison!: TuningComparisonType | null;

  @Field(() => [[String]], { description: 'The domains of each factor that was tried and not kept.' })
  rejectedFactors!: string[][];
}
