import { Arg, Args, ArgsType, Field, Float, Int, ObjectType, Root } from 'type-graphql';
import type { AggregationMethod } from '../../engine/aggregation/aggregateLists.js';
import type { Aggregation, AggregationRequest } from '../../features/charts/aggregate.js';
import { describedEnum } from '../common/describedEnum.js';
import { NamedFields } from '../entities/NamedFields.js';

const MethodEnum = describedEnum<AggregationMethod>('AggregationMethod', 'How several rankings become one.', {
  BORDA: 'Places are added up as points. The score is from 0 to 1.',
  MEDIAN:
    'The score is the median rank, so lower is better. A list that lacks an entity ranks it just below its end.',
  MC4: 'A Markov chain that moves to whatever most lists prefer. The score is its stationary probability.',
});

@ObjectType('AggregatedResult', { simpleResolvers: true, description: 'One entity of a joined ranking.' })
class AggregatedResultType extends NamedFields {
  @Field(() => Float, { description: 'As the method defines it.' })
  score!: number;
}

@ObjectType('Agreement', { description: "How well a joined ranking agrees with another method's." })
class AgreementType {
  @Field(() => MethodEnum, { description: 'The other method.' })
  method!: AggregationMethod;

  @Field(() => Float, {
    nullable: true,
    description: "Kendall's tau, from −1 to 1. Null with too few results.",
  })
  tau!: number | null;
}

@ObjectType('Aggregation', { description: 'Several rankings joined by one method.' })
export class AggregationType {
  @Field(() => MethodEnum, { description: 'How they were joined.' })
  method!: AggregationMethod;

  @Field(() => [AggregatedResultType], {
    description: 'Best first. Ties break by the Borda count, then by key.',
  })
  results!: AggregatedResultType[];

  @Field(() => [AgreementType], { simple: true, description: 'Against each method that was asked for.' })
  agreement!: AgreementType[];

  @Field(() => Float, {
    nullable: true,
    description: "Kendall's tau against any other ranking, from −1 to 1. Null with too few results.",
  })
  tau(
    @Root() aggregation: Aggregation,
    @Arg('keys', () => [String], { description: 'The other ranking, best first.' }) keys: string[],
  ): Promise<number | null> {
    return aggregation.tauAgainst(keys);
  }
}

@ArgsType()
class AggregationArgs {
  @Field(() => [MethodEnum], { nullable: true, description: 'Defaults to all.' })
  methods?: AggregationMethod[] | null;

  @Field(() => Int, { defaultValue: 10, description: 'How many results each method gives.' })
  first!: number;
}

/** For a root value that holds rankings to join. */
@ObjectType()
export abstract class AggregatesField {
  @Field(() => [AggregationType], { description: 'Its rankings joined into one, by each method.' })
  aggregates(
    @Root() root: { join(request: AggregationRequest): Promise<Aggregation[]> },
    @Args(() => AggregationArgs) args: AggregationArgs,
  ): Promise<Aggregation[]> {
    return root.join(args);
  }
}
