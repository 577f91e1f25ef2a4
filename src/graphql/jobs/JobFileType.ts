import { Field, Float, ObjectType } from 'type-graphql';

@ObjectType('JobFile', { description: 'A file that a job made.' })
export class JobFileType {
  @Field(() => String, { description: 'The name to save it under.' })
  name!: string;

  @Field(() => Float, { description: 'In bytes.' })
  size!: number;

  @Field(() => String, { description: 'The path to GET it from, with the same key or session.' })
  url!: string;
}
