import type { World } from './World.js';

export interface Factor {
  domains: string[];
  weight: number;
  restartWeight?: number;
}

/** Masses or scores, by node. */
export type Vector = Map<string, number>;

export const nodeOf = (domains: string[], keys: string[]) => JSON.stringify([domains, keys]);
export const sum = (values: Iterable<number>) => [...values].reduce((total, value) => total + value, 0);
export const addTo = (vector: Vector, node: string, mass: number) =>
  vector.set(node, (vector.get(node) ?? 0) + mass);

/** Every way to take one value from each list. */
export const combinations = <Value>(lists: Value[][]): Value[][] =>
  lists.reduce<Value[][]>(
    (heads, list) => heads.flatMap((head) => list.map((last) => [...head, last])),
    [[]],
  );

/** The paper's directed graph over all nodes: C(u, t) from a factor's node, and w·C(u, t) back from a target. */
export class PaperGraph {
  readonly arcs = new Map<string, Vector>();

  constructor(
    world: World,
    readonly target: string,
    factors: Factor[],
  ) {
    const allWeight = sum(factors.map(({ weight }) => weight));
    for (const { domains, weight } of factors) {
      const link = ([key, ...keys]: string[], count: number) => {
        this.addArc(nodeOf(domains, keys), this.targetNode(key), count);
        this.addArc(this.targetNode(key), nodeOf(domains, keys), (count * weight) / allWeight);
      };
      const pairsIn = (event) =>
        combinations([target, ...domains].map((each) => world.valuesOf(each, event)));
      for (const event of world.events.filter((each) => world.weightOf(each) > 0)) {
        const pairs = pairsIn(event);
        for (const pair of pairs) link(pair, world.weightOf(event) / pairs.length);
      }
      if (!domains.every((domain) => world.isAttributeOf(domain, target))) continue;
      for (const key of world.entitiesOf(target).keys()) {
        for (const pair of pairsIn({ keys: { [target]: key } })) link(pair, 1);
      }
    }
  }

  targetNode(key: string): string {
    return nodeOf([this.target], [key]);
  }

  degreeOf(node: string): number {
    return sum(this.arcs.get(node)?.values() ?? []);
  }

  /** The chance of one step. */
  step(from: string, to: string): number {
    return (this.arcs.get(from)?.get(to) ?? 0) / this.degreeOf(from) || 0;
  }

  /** Solves r = c Pᵀ r + (1 − c) q on the nodes that q reaches, and returns the targets' scores by key. */
  solve(restart: Vector, damping: number): Vector {
    const reached = new Set([...restart.keys()].filter((node) => restart.get(node)! > 0));
    for (const node of reached) for (const next of this.arcs.get(node)?.keys() ?? []) reached.add(next);
    const nodes = [...reached];
    const rows = nodes.map((to) => [
      ...nodes.map(
        (from) => Number(from === to) - (this.arcs.get(from)?.has(to) ? damping * this.step(from, to) : 0),
      ),
      (1 - damping) * (restart.get(to) ?? 0),
    ]);
    // The columns are diagonally dominant, so elimination needs no pivoting.
    rows.forEach((pivot, column) => {
      for (const row of rows) {
        if (row === pivot || row[column] === 0) continue;
        const times = row[column] / pivot[column];
        for (let index = column; index < row.length; index++) row[index] -= times * pivot[index];
      }
    });
    return new Map(
      nodes.flatMap((node, index): [string, number][] => {
        const [domains, [key]] = JSON.parse(node);
        return domains[0] === this.target ? [[key, rows[index].at(-1)! / rows[index][index]]] : [];
      }),
    );
  }

  private addArc(from: string, to: string, weight: number): void {
    if (!this.arcs.has(from)) this.arcs.set(from, new Map());
    addTo(this.arcs.get(from)!, to, weight);
  }
}
