import { Field, ObjectType } from 'type-graphql';
import { EntityType } from './EntityType.js';

/** For a root value that is `Named`. Its type needs `simpleResolvers`, so that `entity` is called. */
@ObjectType({ simpleResolvers: true })
export abstract class NamedFields {
  @Field(() => String, { description: "The entity's key." })
  key!: string;

  @Field(() => EntityType, { description: 'The entity, with its label and attributes.' })
  entity!: EntityType;
}
