import { Field, ObjectType } from 'type-graphql';
import { describedEnum } from '../common/describedEnum.js';
import { AttributeType } from './AttributeType.js';
import { NamedRangeType } from './NamedRangeType.js';
import { ValueGroupType } from './ValueGroupType.js';

const DomainKind = describedEnum('DomainKind', 'Where the values of a domain come from.', {
  logged: 'A column of the log.',
  time: "The event's time, in the dataset's zone.",
  attribute: "An attribute of a logged domain's entities.",
  derived: "Ranges or groups of another domain's values.",
});

const DomainRole = describedEnum(
  'DomainRole',
  'The part that a logged domain plays in the shorthand queries.',
  {
    USER: 'Who is recommended to.',
    ITEM: 'What is recommended.',
  },
);

@ObjectType('Domain', { description: 'A column that a factor, a target or a query can name.' })
export class DomainType {
  @Field(() => String, { description: 'Its name, in lower case.' })
  name!: string;

  @Field(() => DomainKind, { description: 'Where its values come from.' })
  kind!: string;

  @Field(() => DomainRole, { nullable: true, description: 'Whether it is the user or the item domain.' })
  role?: 'USER' | 'ITEM';

  @Field(() => String, {
    nullable: true,
    description: 'The domain that an ATTRIBUTE or DERIVED domain is read from.',
  })
  source?: string;

  @Field(() => [AttributeType], {
    description: 'The attributes of its entities. Only a LOGGED domain has any.',
  })
  attributes!: AttributeType[];

  @Field(() => [NamedRangeType], { nullable: true, description: 'Set if it is derived by ranges.' })
  ranges?: NamedRangeType[];

  @Field(() => [ValueGroupType], { nullable: true, description: 'Set if it is derived by groups.' })
  groups?: ValueGroupType[];
}
