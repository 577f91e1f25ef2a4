import { Field, ObjectType, registerEnumType } from 'type-graphql';
import { AttributeType } from './AttributeType.js';
import { NamedRangeType } from './NamedRangeType.js';
import { ValueGroupType } from './ValueGroupType.js';

const DomainKind = { LOGGED: 'logged', TIME: 'time', ATTRIBUTE: 'attribute', DERIVED: 'derived' };

registerEnumType(DomainKind, {
  name: 'DomainKind',
  description: 'Where the values of a domain come from.',
  valuesConfig: {
    LOGGED: { description: 'A column of the log.' },
    TIME: { description: "The event's time, in the dataset's zone." },
    ATTRIBUTE: { description: "An attribute of a logged domain's entities." },
    DERIVED: { description: "Ranges or groups of another domain's values." },
  },
});

const DomainRole = { USER: 'USER', ITEM: 'ITEM' };

registerEnumType(DomainRole, {
  name: 'DomainRole',
  description: 'The part that a logged domain plays in the shorthand queries.',
  valuesConfig: {
    USER: { description: 'Who is recommended to.' },
    ITEM: { description: 'What is recommended.' },
  },
});

@ObjectType('Domain', { description: 'A column that a factor, a target or a query can name.' })
export class DomainType {
  @Field(() => String, { description: 'Its name, in lower case.' })
  name!: string;

  @Field(() => DomainKind, { description: 'Where its values come from.' })
  kind!: string;

  @Field(() => DomainRole, { nullable: true, description: 'Whether it is the user or the item domain.' })
  role?: keyof typeof DomainRole;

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
