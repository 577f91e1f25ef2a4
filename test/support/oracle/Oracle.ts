import { addTo, combinations, type Factor, nodeOf, PaperGraph, sum, type Vector } from './PaperGraph.js';
import type { World } from './World.js';

export interface Seed {
  domain: string;
  key: string;
  weight?: number;
}

export interface Spec {
  target: string;
  factors: Factor[];
  damping?: number;
  popularityDiscount?: number;
  excludeSeen?: boolean;
}

export interface Question {
  query: Seed[];
  at?: string;
  biases?: { entities: Seed[]; strength: number }[];
}

/** What a recommender should answer on a world as it is now, straight from the model's definition. */
export class Oracle {
  readonly graph: PaperGraph;

  constructor(
    private readonly world: World,
    readonly spec: Spec,
  ) {
    this.graph = new PaperGraph(world, spec.target, spec.factors);
  }

  /** The nodes with an edge whose entities are all in the query, with their shares of the restart. */
  matches(question: Question) {
    const { target, factors } = this.spec;
    const all = [{ domains: [target], restartWeight: 1 }, ...factors].flatMap(
      ({ domains, restartWeight = 1 }) =>
        combinations(domains.map((domain) => this.entitiesIn(domain, question))).map((entities) => ({
          domains,
          origins: entities.map(({ origin }) => origin),
          node: nodeOf(
            domains,
            entities.map(({ key }) => key),
          ),
          mass: entities.reduce((mass, { weight }) => mass * weight, restartWeight),
        })),
    );
    const found = all.filter(({ node, mass }) => mass > 0 && this.graph.arcs.has(node));
    const total = sum(found.map(({ mass }) => mass));
    return found.map((match) => ({ ...match, mass: match.mass / total }));
  }

  restartOf(question: Question): Vector {
    const biases = (question.biases ?? [])
      .map(({ entities, strength }) => ({ strength, restart: this.restartOfBias(entities) }))
      .filter(({ restart }) => restart.size > 0);
    const matches = this.matches(question);
    const strengths = sum(biases.map(({ strength }) => strength));
    const scale = matches.length === 0 || strengths > 1 ? 1 / strengths : 1;
    const mixed: Vector = new Map();
    for (const { node, mass } of matches) addTo(mixed, node, mass * Math.max(0, 1 - strengths));
    for (const { strength, restart } of biases) {
      for (const [node, mass] of restart) addTo(mixed, node, mass * strength * scale);
    }
    return mixed;
  }

  /** Of every target that the restart reaches. */
  scoresFrom(restart: Vector): Vector {
    const walk = this.graph.solve(restart, this.spec.damping ?? 0.85);
    return new Map([...walk].map(([key, score]) => [key, score / this.discountOf(key)]));
  }

  discountOf(key: string): number {
    return (this.graph.degreeOf(this.graph.targetNode(key)) || 1) ** (this.spec.popularityDiscount ?? 0);
  }

  /** The scores of the targets that may be results. */
  results(question: Question): Vector {
    const barred = this.barred(question);
    return new Map([...this.scoresFrom(this.restartOf(question))].filter(([key]) => !barred.has(key)));
  }

  /** The targets that are named, seen or never to be shown again. */
  barred({ query }: Question): Set<string> {
    const { target, excludeSeen = true } = this.spec;
    const keysIn = (domain: string) => query.filter((seed) => seed.domain === domain).map(({ key }) => key);
    const anchor = target === 'user' ? 'item' : 'user';
    const seen = this.world.events
      .filter(({ keys }) => keysIn(anchor).includes(keys[anchor]))
      .filter(({ type }) => excludeSeen || this.world.types.get(type!)?.effect === 'NEVER_AGAIN');
    return new Set([...keysIn(target), ...seen.flatMap((event) => this.world.valuesOf(target, event))]);
  }

  private entitiesIn(domain: string, question: Question): { key: string; weight: number; origin: Seed }[] {
    const { world, spec } = this;
    const given = question.query.filter((seed) => seed.domain === domain);
    if (given.length > 0 || domain === spec.target) {
      return given.map((origin) => ({ key: origin.key, weight: origin.weight ?? 1, origin }));
    }
    const source = world.sourceOf(domain);
    if (source === null) {
      const keys = world.valuesOf(domain, { keys: {}, time: question.at });
      return keys.map((key) => ({ key, weight: 1, origin: { domain, key } }));
    }
    if (source === spec.target && source !== 'user') return [];
    const implied = this.entitiesIn(source, question).flatMap(({ key, weight, origin }) =>
      world.implied(domain, key).map((each, _, all) => ({ key: each, weight: weight / all.length, origin })),
    );
    // A query is a set, so what is implied twice counts once.
    return implied
      .sort((a, b) => b.weight - a.weight)
      .filter(({ key }, index) => implied.findIndex((other) => other.key === key) === index);
  }

  private restartOfBias(entities: Seed[]): Vector {
    const matches = this.matches({ query: entities });
    const isMatched = (entity: Seed) => matches.some(({ origins }) => origins.includes(entity));
    const matchedWeight = sum(entities.filter(isMatched).map(({ weight = 1 }) => weight));
    const restart: Vector = new Map(matches.map(({ node, mass }) => [node, mass * matchedWeight]));
    for (const entity of entities.filter((each) => !isMatched(each))) {
      for (const [node, share] of this.spreadOf(entity)) addTo(restart, node, share * (entity.weight ?? 1));
    }
    const total = sum(restart.values());
    return new Map([...restart].map(([node, mass]) => [node, mass / total]));
  }

  private spreadOf({ domain, key }: Seed): [string, number][] {
    const { world, spec, graph } = this;
    if (domain === spec.target) {
      return world.has(domain, key) ? [[graph.targetNode(key), 1]] : [];
    }
    const alone = new PaperGraph(world, spec.target, [{ domains: [domain], weight: 1 }]);
    const node = nodeOf([domain], [key]);
    return [...(alone.arcs.get(node)?.keys() ?? [])].map((target) => [target, alone.step(node, target)]);
  }
}
