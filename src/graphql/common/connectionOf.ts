import { type ClassType, Field, ObjectType } from 'type-graphql';
import { PageInfo } from './PageInfo.js';

export interface Connection<Node> {
  edges: { cursor: string; node: Node }[];
  nodes: Node[];
  pageInfo: PageInfo;
}

/** Declares the Relay types `<name>Connection` and `<name>Edge`, and returns the first. Call it once per name. */
export function connectionOf(name: string, nodeType: () => ClassType): ClassType {
  @ObjectType(`${name}Edge`, { description: `One ${name} and its place in the list.` })
  class EdgeType {
    @Field(() => String, { description: 'Pass it as `after` to get what follows this entry.' })
    cursor!: string;

    @Field(nodeType, { description: 'The entry.' })
    node!: unknown;
  }

  @ObjectType(`${name}Connection`, { description: `One page of a list of ${name} entries.` })
  class ConnectionType {
    @Field(() => [EdgeType], { description: "The page's entries, each with its cursor." })
    edges!: EdgeType[];

    @Field(() => [nodeType()], { description: "The page's entries." })
    nodes!: unknown[];

    @Field(() => PageInfo, { description: 'Where the page lies in the list.' })
    pageInfo!: PageInfo;
  }

  return ConnectionType;
}
