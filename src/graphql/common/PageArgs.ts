import { ArgsType, Field, Int } from 'type-graphql';

/** The arguments of every connection. Take them with `@Args(() => PageArgs)`, or extend them. */
@ArgsType()
export class PageArgs {
  @Field(() => Int, { defaultValue: 50, description: 'The most entries to return.' })
  first!: number;

  @Field(() => String, { nullable: true, description: 'The `endCursor` of the page before.' })
  after?: string | null;
}
