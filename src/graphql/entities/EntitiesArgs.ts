import { ArgsType, Field } from 'type-graphql';
import { PageArgs } from '../common/index.js';

@ArgsType()
export class EntitiesArgs extends PageArgs {
  @Field(() => String, { description: 'The logged domain to list.' })
  domain!: string;

  @Field(() => String, {
    nullable: true,
    description:
      'Text that the key or the label holds, in any letter case. The entity with this very key comes first.',
  })
  search?: string | null;

  @Field(() => Boolean, {
    nullable: true,
    description: 'Lists only the hidden entities, or only the others.',
  })
  hidden?: boolean | null;
}
