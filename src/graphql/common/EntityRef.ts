import { Field, ObjectType } from 'type-graphql';

@ObjectType({ description: 'The name of one entity.' })
export class EntityRef {
  @Field(() => String, { description: "The entity's domain." })
  domain!: string;

  @Field(() => String, { description: "The entity's key." })
  key!: string;
}
