import { Field, InputType, Int } from 'type-graphql';
import type { Precision } from '../../compute/Walker.js';
import { BiasInput } from '../biases/BiasInput.js';
import { describedEnum } from '../common/describedEnum.js';
import { ConditionInput } from '../recommenders/ConditionInput.js';

const PrecisionEnum = describedEnum<Precision>('Precision', 'How exactly the walk is solved.', {
  BALANCED: 'The fastest method that finds nearly all of the true page. Often exact; `errorBound` tells.',
  EXACT: "The targets' walk scores are within 1e-6 of the true ones in the L1 norm.",
});

@InputType('RankingOptions', { description: 'What to return, for any kind of query.' })
export class RankingOptionsInput {
  @Field(() => Int, { defaultValue: 10, description: 'The most results to return.' })
  first!: number;

  @Field(() => String, {
    nullable: true,
    description: 'The `nextCursor` of the same query, to get its next page.',
  })
  after?: string | null;

  @Field(() => Boolean, {
    nullable: true,
    description: "Defaults to the recommender's setting. Changing it needs READ.",
  })
  excludeSeen?: boolean | null;

  @Field(() => [String], { nullable: true, description: 'Targets to leave out.' })
  exclude?: string[] | null;

  @Field(() => [String], { nullable: true, description: 'Rank these targets only.' })
  candidates?: string[] | null;

  @Field(() => [ConditionInput], { nullable: true, description: 'Every condition must hold.' })
  where?: ConditionInput[] | null;

  @Field(() => [String], { nullable: true, description: 'Saved biases to apply, by name.' })
  biases?: string[] | null;

  @Field(() => [BiasInput], {
    nullable: true,
    description: 'Biases for this request alone. One replaces a saved bias of its name.',
  })
  inlineBiases?: BiasInput[] | null;

  @Field(() => Boolean, { defaultValue: true, description: 'Fill a short list with popular targets.' })
  fallback!: boolean;

  @Field(() => PrecisionEnum, { defaultValue: 'BALANCED', description: 'How exactly the walk is solved.' })
  precision!: Precision;
}
