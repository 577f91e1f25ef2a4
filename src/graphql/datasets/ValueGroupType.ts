import { Field, InputType, ObjectType } from 'type-graphql';

const description = 'The values that share one key of a derived domain.';

@ObjectType('ValueGroup', { description })
@InputType('ValueGroupInput', { description })
export class ValueGroupType {
  @Field(() => String, { description: 'The key that these values get, such as `indoors`.' })
  name!: string;

  @Field(() => [String], { description: 'Keys of the source domain. Each belongs to one group at most.' })
  keys!: string[];
}
