import { Field, InputType } from 'type-graphql';

@InputType({ description: 'Names one entity.' })
export class EntityRefInput {
  @Field(() => String, { description: "The entity's domain, in any letter case." })
  domain!: string;

  @Field(() => String, { description: "The entity's key. It is exact text: `007` is not `7`." })
  key!: string;
}
