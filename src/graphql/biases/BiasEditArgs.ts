import { ArgsType, Field, Int } from 'type-graphql';

/** The arguments of every change to a bias. */
@ArgsType()
export class BiasEditArgs {
  @Field(() => String, { description: "The dataset's name." })
  dataset!: string;

  @Field(() => Int, {
    nullable: true,
    description: 'Gives a CONFLICT unless the bias is at this version. 0 expects no bias of the name.',
  })
  expectedVersion?: number | null;
}
