import { Field, Float, Int, ObjectType } from 'type-graphql';
import type { ContenderKind, Scenario } from '../../features/evaluations/EvaluationReport.js';
import { describedEnum } from '../common/describedEnum.js';
import { FactorType } from '../recommenders/FactorType.js';
import { AccuracyType } from './AccuracyType.js';
import { ScenarioEnum } from './ScenarioEnum.js';
import { SplitType } from './SplitType.js';

const RowKindEnum = describedEnum<ContenderKind>(
  'EvaluationRowKind',
  'What a row of an evaluation measures.',
  {
    RECOMMENDER: 'A saved recommender, with its rules and biases.',
    BASELINE: 'A method with its default settings, on users and targets alone.',
    FACTOR_SET: "One of the paper's factor sets, F1 to F8.",
  },
);

@ObjectType('EvaluationRow', { description: 'One contender in one scenario.' })
class EvaluationRowType {
  @Field(() => String, { description: 'That of the recommender, method or factor set.' })
  name!: string;

  @Field(() => RowKindEnum, { description: 'Which of those it is.' })
  kind!: ContenderKind;

  @Field(() => [FactorType], { description: 'The factors that it had.' })
  factors!: FactorType[];

  @Field(() => AccuracyType, { nullable: true, description: 'Null if it was skipped.' })
  accuracy!: AccuracyType | null;

  @Field(() => String, { nullable: true, description: 'Why it was skipped.' })
  skipped!: string | null;

  @Field(() => String, {
    nullable: true,
    description: 'Why its figures may be too high, as after tuning on this log.',
  })
  caveat!: string | null;
}

@ObjectType('ScenarioReport', { description: 'All contenders, asked about the same test events.' })
class ScenarioReportType {
  @Field(() => ScenarioEnum, { description: "It overrides each recommender's `excludeSeen`." })
  scenario!: Scenario;

  @Field(() => Int, { description: 'The test events that were neither cold nor ruled out as seen.' })
  eligibleEvents!: number;

  @Field(() => Int, { description: 'How many of those were asked about.' })
  evaluatedEvents!: number;

  @Field(() => Int, { description: 'How many users those came from.' })
  users!: number;

  @Field(() => Float, { description: 'The share of test events whose user or target has no training event.' })
  coldShare!: number;

  @Field(() => Float, {
    description: 'The share of test events left out because the user already had the target.',
  })
  seenShare!: number;

  @Field(() => [EvaluationRowType], { description: 'Recommenders, then baselines, then factor sets.' })
  rows!: EvaluationRowType[];
}

@ObjectType('EvaluationReport', { description: 'What an evaluation found.' })
export class EvaluationReportType {
  @Field(() => String, { description: 'The domain that was ranked.' })
  target!: string;

  @Field(() => SplitType, { description: 'Which events trained, and which tested.' })
  split!: SplitType;

  @Field(() => [String], {
    description:
      'The logged domains that no query held, because they follow from the target. Empty if `context` was given.',
  })
  heldBackDomains!: string[];

  @Field(() => [ScenarioReportType], { description: 'One for each scenario that was asked for.' })
  scenarios!: ScenarioReportType[];
}
