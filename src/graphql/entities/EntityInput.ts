import { Field, InputType } from 'type-graphql';
import { EntityRefInput, JSONScalar } from '../common/index.js';

@InputType({ description: 'An entity for the catalogue. What is left out stays as it is.' })
export class EntityInput extends EntityRefInput {
  @Field(() => String, { nullable: true, description: 'A name to show to people. Empty text removes it.' })
  label?: string | null;

  @Field(() => JSONScalar, {
    nullable: true,
    description:
      'An object of texts, numbers and lists of text, merged into the attributes that it has. A null value removes one. Names ignore letter case.',
  })
  attributes?: unknown;
}
