import { Field, Float, Int, ObjectType } from 'type-graphql';
import type { Ranking, UnusedReason } from '../../features/recommendations/Ranking.js';
import { describedEnum } from '../common/describedEnum.js';
import { EntityRef } from '../common/index.js';
import { ResultType } from './ResultType.js';

const UnusedReasonEnum = describedEnum<UnusedReason>(
  'UnusedReason',
  'Why an entity of a query had no effect on the scores.',
  {
    UNKNOWN: 'The dataset has never seen it.',
    NO_FACTOR: 'No factor of the recommender uses its domain, or its method ignores the query.',
    NO_NODE:
      "No event that counts has it together with the query's other entities, as a factor would need. Without READ, also when too few users have it.",
  },
);

@ObjectType('UnusedEntity', { description: 'An entity of the query that matched no node.' })
class UnusedEntityType extends EntityRef {
  @Field(() => UnusedReasonEnum, { description: 'Why it matched none.' })
  reason!: UnusedReason;
}

@ObjectType('AppliedBias', { description: 'A bias that shaped a ranking.' })
class AppliedBiasType {
  @Field(() => String, { description: "The bias's name." })
  name!: string;

  @Field(() => Float, {
    description: 'The part of the restart probability that it got, as given or calibrated.',
  })
  strength!: number;

  @Field(() => Int, { description: 'How many results it brought into this page.' })
  results!: number;
}

/** Simple resolvers are GraphQL's own, which call a property that is a function. */
@ObjectType('Ranking', { simpleResolvers: true, description: 'One page of recommendations.' })
export class RankingType {
  @Field(() => [ResultType], { description: 'Best first.' })
  results!: Ranking['results'];

  @Field(() => [EntityRef], { description: 'Query entities that the dataset has never seen.' })
  unknown!: EntityRef[];

  @Field(() => [UnusedEntityType], {
    description: 'Query entities that matched no node, the unknown ones too. The others still count.',
  })
  unused!: UnusedEntityType[];

  @Field(() => Float, {
    nullable: true,
    description:
      "A true upper bound on the L1 error of the targets' walk scores; null for a method that does not walk.",
  })
  errorBound!: number | null;

  @Field(() => String, {
    nullable: true,
    description: 'Pass it as `after` for the next page. Null when this page is the last.',
  })
  nextCursor!: string | null;

  @Field(() => Int, {
    nullable: true,
    description: 'The version of the recommender that answered. Null for a preview.',
  })
  recommenderVersion!: number | null;

  @Field(() => [AppliedBiasType], { description: 'The biases that applied.' })
  biases!: AppliedBiasType[];
}
