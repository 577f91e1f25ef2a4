import type { GraphWriter } from '../graph/GraphWriter.js';
import { NONE } from '../log/EventTable.js';
import type { Restart } from './Walk.js';

/** A query's entity in one of a graph's columns. */
export interface Term {
  code: number;
  weight: number;
}

/** A node at which a walk restarts: a factor's, with its row, or a target, with `factor` and `row` NONE. */
export interface Match<T extends Term> {
  factor: number;
  row: number;
  terms: T[];
  /** The matches' masses sum to 1. */
  mass: number;
}

/**
 * The nodes with an edge whose entities are all in the query, or null if trying them takes more than `limit` steps at
 * some level. `terms` has the query's entities per column, the target's first.
 */
export function matchNodes<T extends Term>(
  writer: GraphWriter,
  terms: readonly (readonly T[])[],
  restartWeights: readonly number[],
  limit: number,
): Match<T>[] | null {
  const matches: Match<T>[] = [];
  for (const term of terms[0]) {
    if (writer.graph.degree[term.code] > 0)
      matches.push({ factor: NONE, row: NONE, terms: [term], mass: term.weight });
  }
  for (const [factor, { columns }] of writer.factors.entries()) {
    if (restartWeights[factor] === 0) continue;
    let prefixes = [{ node: factor, terms: [] as T[], mass: restartWeights[factor] }];
    for (const column of columns) {
      const longer: typeof prefixes = [];
      for (const prefix of prefixes) {
        for (const term of terms[column]) {
          const node = writer.nodes.find(prefix.node, term.code);
          if (node !== NONE)
            longer.push({ node, terms: [...prefix.terms, term], mass: prefix.mass * term.weight });
        }
        if (matches.length + longer.length > limit) return null;
      }
      prefixes = longer;
    }
    for (const { node, terms, mass } of prefixes) {
      const row = writer.rowOf(node);
      if (row !== NONE) matches.push({ factor, row, terms, mass });
    }
  }
  const total = matches.reduce((sum, match) => sum + match.mass, 0);
  for (const match of matches) match.mass /= total;
  return matches;
}

export function restartOf(matches: readonly Match<Term>[]): Restart {
  const restart: Restart = { rows: [], targets: [] };
  for (const { row, terms, mass } of matches) {
    if (row === NONE) restart.targets.push({ target: terms[0].code, mass });
    else restart.rows.push({ row, mass });
  }
  return restart;
}
