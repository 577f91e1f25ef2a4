import { Field, Float, Int, ObjectType } from 'type-graphql';
import type { ResultSource } from '../../features/recommendations/Ranking.js';
import { describedEnum } from '../common/describedEnum.js';
import { EntityType } from '../entities/EntityType.js';
import { ExplanationType } from './ExplanationType.js';

const ResultSourceEnum = describedEnum<ResultSource>('ResultSource', 'What put a result on the page.', {
  MODEL: "The recommender's scores.",
  FALLBACK: "Its popularity or a durable chart, because the model's list was short.",
  PINNED: "One of the recommender's pins.",
});

@ObjectType('MemberRank', { description: 'How a result ranks for one member of a group.' })
class MemberRankType {
  @Field(() => String, { description: "The member's key." })
  user!: string;

  @Field(() => Int, {
    nullable: true,
    description:
      "Its place for this member alone, from 1, among the targets that the group may be shown. Null if the member's walk does not reach it.",
  })
  rank!: number | null;

  @Field(() => Float, { description: 'Its score for this member alone.' })
  score!: number;
}

@ObjectType('Result', { simpleResolvers: true, description: 'One recommended target.' })
export class ResultType {
  @Field(() => String, { description: "The target's key." })
  key!: string;

  @Field(() => Float, {
    description:
      "With the default settings, the node's Personalized PageRank, as in the paper. From the fallback, its share of the events, or of a chart's periods.",
  })
  score!: number;

  @Field(() => ResultSourceEnum, { description: 'What put it on the page.' })
  source!: ResultSource;

  @Field(() => EntityType, { description: 'The target, with its label and attributes.' })
  entity!: EntityType;

  @Field(() => Float, { description: 'The part of `score` that biases gave.' })
  biasScore!: number;

  @Field(() => [MemberRankType], {
    description: "How it ranks for each of the query's users. It costs a walk per user.",
  })
  memberRanks!: MemberRankType[];

  @Field(() => ExplanationType, {
    nullable: true,
    description: 'Where its score came from. Null if the model gave it none.',
  })
  explanation!: ExplanationType | null;
}
