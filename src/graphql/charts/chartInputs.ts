import { Field, Float, InputType, Int } from 'type-graphql';
import type { PeriodName } from '../../engine/durable/calendars.js';
import { DateTimeScalar, EntityRefInput } from '../common/index.js';
import { SimilarUsersInput } from '../similarity/similarityInputs.js';
import { PeriodEnum } from './PeriodEnum.js';

@InputType({
  description: "Mixes an entity's frequency with the number of a user's similar users who chose it.",
})
class PersonalInput extends SimilarUsersInput {
  @Field(() => Float, {
    nullable: true,
    description: "The similar users' part of the score, from 0 to 1. Defaults to 0.5.",
  })
  mix?: number | null;

  @Field(() => [String], {
    nullable: true,
    description: 'The event types that make up the frequency. Defaults to every event that counts.',
  })
  searched?: string[] | null;

  @Field(() => [String], {
    nullable: true,
    description:
      'The event types by which a similar user chooses an entity. Defaults to every event that counts.',
  })
  bought?: string[] | null;
}

@InputType({ description: 'Asks for the top k of each period of a window.' })
export class ChartInput {
  @Field(() => String, { nullable: true, description: 'The domain to chart. Defaults to the item domain.' })
  domain?: string | null;

  @Field(() => PeriodEnum, { description: 'The time that each chart covers.' })
  period!: PeriodName;

  @Field(() => DateTimeScalar, { description: "The window's start. A period that it cuts is taken whole." })
  from!: Date;

  @Field(() => DateTimeScalar, {
    description: "The window's end, exclusive. A period that it cuts is taken whole.",
  })
  to!: Date;

  @Field(() => Int, { description: 'The most entities in a chart.' })
  k!: number;

  @Field(() => [EntityRefInput], {
    nullable: true,
    description:
      'Count only the events that name all of these. Without READ, a period that too few users made is empty.',
  })
  where?: EntityRefInput[] | null;

  @Field(() => PersonalInput, {
    nullable: true,
    description: 'Charts for people like one user. It needs READ.',
  })
  personal?: PersonalInput | null;
}

@InputType({ description: 'Asks for the entities that stay in the top k.' })
export class DurableInput extends ChartInput {
  @Field(() => Float, { description: 'The least share of the periods, above 0 and up to 1.' })
  durability!: number;
}
