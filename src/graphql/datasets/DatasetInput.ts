import { Field, InputType } from 'type-graphql';

@InputType({ description: 'A new dataset.' })
export class DatasetInput {
  @Field(() => String, { description: 'The name by which requests will refer to it. Letter case counts.' })
  name!: string;

  @Field(() => [String], {
    description: "The log's columns. Their names ignore letter case and surrounding space.",
  })
  domains!: string[];

  @Field(() => String, { nullable: true, description: 'Which of the domains holds users.' })
  userDomain?: string | null;

  @Field(() => String, { nullable: true, description: 'Which of the domains holds items.' })
  itemDomain?: string | null;

  @Field(() => String, {
    defaultValue: 'UTC',
    description: 'The IANA time zone in which the time domains are read.',
  })
  timeZone!: string;
}
