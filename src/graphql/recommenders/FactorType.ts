import { Field, Float, InputType, ObjectType } from 'type-graphql';

const description =
  'A set of domains. The graph has a node for each combination of their entities in the log.';

@ObjectType('Factor', { description })
@InputType('FactorInput', { description })
export class FactorType {
  @Field(() => [String], {
    description: 'Any domains but the target. An attribute of the target is allowed.',
  })
  domains!: string[];

  @Field(() => Float, { description: "Positive, and relative to the other factors' weights." })
  weight!: number;

  @Field(() => Float, {
    defaultValue: 1,
    description: "How often the walk restarts at this factor's nodes, relative to the others. May be 0.",
  })
  restartWeight!: number;
}
