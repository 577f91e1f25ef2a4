import { Field, FieldResolver, Int, ObjectType, Resolver, Root } from 'type-graphql';
import type { SplitSummary } from '../../features/evaluations/Holdout.js';
import { describedEnum } from '../common/describedEnum.js';
import { DateTimeScalar } from '../common/index.js';

const SplitKindEnum = describedEnum<SplitSummary['kind']>('SplitKind', 'How the test events were chosen.', {
  TIME: 'They are the last 20% of the log.',
  RANDOM: 'They are a seeded random 20%, as times cannot divide this log.',
  DATASET: 'They are another dataset.',
});

@ObjectType('Split', { description: 'The division of a log into training events and test events.' })
export class SplitType {
  @Field(() => SplitKindEnum, { description: 'How it was made.' })
  kind!: SplitSummary['kind'];

  @Field(() => Int, { description: 'How many events the models were given.' })
  trainingEvents!: number;

  @Field(() => Int, { description: 'How many were held out, without those whose type does not count.' })
  testEvents!: number;
}

@Resolver(() => SplitType)
export class SplitResolver {
  @FieldResolver(() => DateTimeScalar, {
    nullable: true,
    description: 'When the test events begin, for a split by time.',
  })
  cut(@Root() { cut }: SplitSummary): Date | null {
    return cut === null ? null : new Date(cut);
  }
}
