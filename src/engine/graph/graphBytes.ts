/** The memory that a graph of this size takes, by the arrays of `Rows`, `NodeTable`, `Graph` and the writer. */
export function graphBytes(size: { edges: number; rows: number; nodes: number; targets: number }): number {
  return 16 * size.edges + 32 * size.rows + 24 * size.nodes + 32 * size.targets;
}
