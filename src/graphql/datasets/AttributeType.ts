import { Field, ObjectType } from 'type-graphql';
import type { Attribute } from '../../features/datasets/Dataset.js';
import { describedEnum } from '../common/describedEnum.js';

const AttributeKind = describedEnum('AttributeKind', 'The form of the values of an attribute.', {
  TEXT: 'One piece of text.',
  NUMBER: 'One number.',
  LIST: 'A list of text.',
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
