import { Field, ObjectType } from 'type-graphql';
import type { Dataset } from '../../features/datasets/Dataset.js';
import type { Entity } from '../../features/entities/Entity.js';

/** What a resolver returns for an `Entity`. */
export type EntityRoot = Entity & { dataset: Dataset };

@ObjectType('Entity', { description: 'One value of a domain, such as a user or an item.' })
export class EntityType {
  @Field(() => String, { description: "The entity's domain." })
  domain!: string;

  @Field(() => String, { description: "The entity's key, exactly as it was given." })
  key!: string;

  @Field(() => String, { nullable: true, description: 'A name to show to people.' })
  label!: string | null;

  @Field(() => Boolean, {
    description:
      'Whether it is kept out of results, by hand or by a catalogue import that no longer lists it.',
  })
  hidden!: boolean;
}
