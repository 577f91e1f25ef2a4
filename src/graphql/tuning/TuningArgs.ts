import { ArgsType, Field, Int } from 'type-graphql';

@ArgsType()
export class TuningArgs {
  @Field(() => String, { description: "The dataset's name." })
  dataset!: string;

  @Field(() => String, { description: 'The recommender to start from.' })
  recommender!: string;

  @Field(() => Boolean, {
    defaultValue: false,
    description: 'Saves a win, unless the recommender changed meanwhile.',
  })
  apply!: boolean;

  @Field(() => Int, {
    nullable: true,
    description: 'The time budget, roughly, on one core. The default is 90.',
  })
  seconds?: number | null;

  @Field(() => Boolean, { nullable: true, description: 'False learns a plain walk, with no mix.' })
  mix?: boolean | null;

  @Field(() => [String], {
    nullable: true,
    description:
      'The logged domains that your queries hold besides the user. The default is all that do not follow from the target.',
  })
  context?: string[] | null;
}
