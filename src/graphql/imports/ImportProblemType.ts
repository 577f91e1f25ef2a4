import { Field, Int, ObjectType } from 'type-graphql';

@ObjectType('ImportProblem', { description: 'The first row with one kind of fault.' })
export class ImportProblemType {
  @Field(() => Int, { description: 'Where the row starts, from 1.' })
  line!: number;

  @Field(() => String, { nullable: true, description: "Null if the fault is the whole row's." })
  column!: string | null;

  @Field(() => String, { nullable: true, description: 'The start of the cell at fault.' })
  value!: string | null;

  @Field(() => String, { description: 'What is wrong.' })
  cause!: string;

  @Field(() => Int, { description: 'The rows like it, itself included.' })
  count!: number;

  @Field(() => String, { description: 'All of this, in a sentence or two.' })
  message!: string;
}
