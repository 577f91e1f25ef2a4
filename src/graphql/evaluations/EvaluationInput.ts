import { Field, InputType, Int } from 'type-graphql';
import type { Scenario } from '../../features/evaluations/EvaluationReport.js';
import { ScenarioEnum } from './ScenarioEnum.js';

@InputType({ description: 'What to compare, and on which events.' })
export class EvaluationInput {
  @Field(() => [String], {
    nullable: true,
    description: 'Saved recommenders with the same target. The default is `items`.',
  })
  recommenders?: string[] | null;

  @Field(() => [ScenarioEnum], { nullable: true, description: 'The default is both.' })
  scenarios?: Scenario[] | null;

  @Field(() => Boolean, { nullable: true, description: 'Adds a row for each method, unless false.' })
  baselines?: boolean | null;

  @Field(() => Boolean, { nullable: true, description: "Adds the paper's factor sets, F1 to F8." })
  factorSets?: boolean | null;

  @Field(() => Int, {
    nullable: true,
    description: 'How many test events to draw, or 0 for all. The default is 1,000.',
  })
  sample?: number | null;

  @Field(() => Int, {
    nullable: true,
    description: 'Of the sample, and of a random split. The default is 1.',
  })
  seed?: number | null;

  @Field(() => [String], {
    nullable: true,
    description:
      'The logged domains that your queries hold besides the user. The default is all that do not follow from the target.',
  })
  context?: string[] | null;

  @Field(() => String, {
    nullable: true,
    description: 'Another dataset that holds the test events. All of this one then trains.',
  })
  testDataset?: string | null;
}
