import { ArgsType, Field, Int } from 'type-graphql';

/** The arguments of every change to a recommender. */
@ArgsType()
export class EditArgs {
  @Field(() => String, { description: "The dataset's name." })
  dataset!: string;

  @Field(() => Int, {
    nullable: true,
    description:
      'Gives a CONFLICT unless this version is the one that serves. 0 expects no recommender of the name.',
  })
  expectedVersion?: number | null;
}
