import { Field, InputType } from 'type-graphql';
import { EntityRefInput, SeedInput } from '../common/index.js';
import { BiasFields } from './BiasFields.js';

@InputType({ description: 'A weighted set of entities toward which rankings lean.' })
export class BiasInput extends BiasFields {
  @Field(() => [SeedInput], { description: 'Entities of any domains. Their keys need not exist yet.' })
  entities!: SeedInput[];

  @Field(() => [EntityRefInput], {
    nullable: true,
    description:
      'Apply it only when the query holds, for each domain named here, one of the keys named for it.',
  })
  when?: EntityRefInput[] | null;
}
