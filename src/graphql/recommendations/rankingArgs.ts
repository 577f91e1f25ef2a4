import { ArgsType, Field, Float } from 'type-graphql';
import type { GroupStrategy } from '../../features/recommendations/RankingRequest.js';
import { describedEnum } from '../common/describedEnum.js';
import { DateTimeScalar, SeedInput } from '../common/index.js';
import { RankingOptionsInput } from './RankingOptionsInput.js';

const GroupStrategyEnum = describedEnum<GroupStrategy>(
  'GroupStrategy',
  "How the tastes of a query's users are joined.",
  {
    WALK: 'One walk that restarts at every member.',
    LEAST_MISERY: 'A target scores what its least satisfied member gives it.',
    BORDA: 'Each member ranks the targets, and the places are added up as points.',
  },
);

const strategyField = Field(() => GroupStrategyEnum, {
  defaultValue: 'WALK',
  description: "How the users' tastes are joined.",
});
const recommenderField = (defaultValue: string): PropertyDecorator =>
  Field(() => String, { defaultValue, description: "The recommender's name." });

@ArgsType()
export abstract class RankingArgs {
  @Field(() => String, { description: "The dataset's name." })
  dataset!: string;

  @Field(() => RankingOptionsInput, { nullable: true, description: 'What to return.' })
  options?: RankingOptionsInput | null;
}

@ArgsType()
export class QueryArgs extends RankingArgs {
  @Field(() => [SeedInput], { description: 'Entities of any domains.' })
  query!: SeedInput[];

  @Field(() => DateTimeScalar, {
    nullable: true,
    description: 'Adds the time domains, such as `dow` and `daypart`.',
  })
  at?: Date | null;

  @strategyField
  strategy!: GroupStrategy;
}

@ArgsType()
export class RecommendArgs extends QueryArgs {
  @recommenderField('items')
  recommender!: string;
}

@ArgsType()
abstract class ItemArgs extends RankingArgs {
  @recommenderField('items')
  recommender!: string;

  @Field(() => [SeedInput], {
    nullable: true,
    description: 'Further entities, such as a place or the weather.',
  })
  context?: SeedInput[] | null;

  @Field(() => DateTimeScalar, { nullable: true, description: 'Adds the time domains. Defaults to now.' })
  at?: Date | null;
}

@ArgsType()
export class InContextArgs extends ItemArgs {
  @Field(() => String, {
    nullable: true,
    description: "The user's key. Leave it out for an anonymous visitor.",
  })
  user?: string | null;
}

@ArgsType()
export class ForGroupArgs extends ItemArgs {
  @Field(() => [String], { description: "The members' keys." })
  users!: string[];

  @Field(() => [Float], {
    nullable: true,
    description: 'How much each member counts, in the order of `users`.',
  })
  weights?: number[] | null;

  @strategyField
  strategy!: GroupStrategy;
}

@ArgsType()
export class FromItemsArgs extends ItemArgs {
  @Field(() => [String], { description: "The items' keys." })
  items!: string[];
}

@ArgsType()
export class FriendsArgs extends RankingArgs {
  @recommenderField('users')
  recommender!: string;

  @Field(() => String, { description: "The user's key." })
  user!: string;
}

@ArgsType()
export class AudienceArgs extends RankingArgs {
  @recommenderField('users')
  recommender!: string;

  @Field(() => [String], { description: "The items' keys." })
  items!: string[];
}
