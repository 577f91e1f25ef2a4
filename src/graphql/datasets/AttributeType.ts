import { Field, ObjectType, registerEnumType } from 'type-graphql';
import type { Attribute } from '../../features/datasets/Dataset.js';

const AttributeKind = { TEXT: 'TEXT', NUMBER: 'NUMBER', LIST: 'LIST' };

registerEnumType(AttributeKind, {
  name: 'AttributeKind',
  description: 'The form of the values of an attribute.',
  valuesConfig: {
    TEXT: { description: 'One piece of text.' },
    NUMBER: { description: 'One number.' },
    LIST: { description: 'A list of text.' },
  },
});

@ObjectType('Attribute', { description: "An attribute that is in use on a domain's entities." })
export class AttributeType {
  @Field(() => String, { description: 'Its name, as first spelled.' })
  name!: string;

  @Field(() => AttributeKind, { description: 'The form of its values.' })
  kind!: Attribute['kind'];

  @Field(() => Boolean, { description: 'Whether a key with only the RECOMMEND scope sees it.' })
  public!: boolean;
}
