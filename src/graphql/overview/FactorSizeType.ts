import { Field, Float, Int, ObjectType } from 'type-graphql';

@ObjectType('FactorSize', { description: "A factor's part of a graph." })
export class FactorSizeType {
  @Field(() => [String], { description: "The factor's domains." })
  domains!: string[];

  @Field(() => Int, { description: "The combinations of its domains' entities that have an edge." })
  nodes!: number;

  @Field(() => Int, { description: 'The pairs of such a node and a target.' })
  edges!: number;

  @Field(() => Float, { description: "From 0 to 1: the share of the dataset's events that count for it." })
  coverage!: number;
}
