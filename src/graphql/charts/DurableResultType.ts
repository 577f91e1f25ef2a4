import { Field, Int, ObjectType } from 'type-graphql';
import { NamedFields } from '../entities/NamedFields.js';
import { ChartWindowType } from './ChartWindowType.js';

@ObjectType('DurableResult', { simpleResolvers: true, description: 'An entity that stayed in the top k.' })
export class DurableResultType extends NamedFields {
  @Field(() => Int, { description: 'In how many periods of the window it was in the top k.' })
  periods!: number;

  @Field(() => ChartWindowType, { description: 'The periods that were counted.' })
  window!: ChartWindowType;
}
