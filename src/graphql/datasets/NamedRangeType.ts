import { Field, Float, InputType, ObjectType } from 'type-graphql';

const description = 'The numbers that share one key of a derived domain.';

@ObjectType('NamedRange', { description })
@InputType('NamedRangeInput', { description })
export class NamedRangeType {
  @Field(() => String, { description: 'The key that these numbers get, such as `cold`.' })
  name!: string;

  @Field(() => Float, {
    nullable: true,
    description: 'The least number in the range. Null for no lower end.',
  })
  from?: number | null;

  @Field(() => Float, {
    nullable: true,
    description: 'The range stops short of this. Null for no upper end.',
  })
  to?: number | null;
}
