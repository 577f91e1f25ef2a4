import { Field, Int, ObjectType } from 'type-graphql';

@ObjectType('DomainValue', { description: 'A value of any kind of domain.' })
export class DomainValueType {
  @Field(() => String, { description: 'As a query names it.' })
  key!: string;

  @Field(() => String, { nullable: true, description: 'A name to show to people.' })
  label!: string | null;

  @Field(() => Int, { description: 'The events that have it. For a neighbour, those that have both.' })
  eventCount!: number;
}
