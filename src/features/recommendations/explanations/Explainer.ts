import { reversedScore } from '../../../engine/explanation/reversedScore.js';
import { NONE } from '../../../engine/log/EventTable.js';
import { restartOf } from '../../../engine/walk/matchNodes.js';
import { UNREACHED } from '../../../engine/walk/Walk.js';
import { MeanderError } from '../../../platform/errors/MeanderError.js';
import { limits } from '../../../platform/limits.js';
import type { Explanation, FactorShare, SeedShare, SignalEffect } from '../Ranking.js';
import type { QueryMatch } from '../scoring/Scorer.js';
import type { Part, Scoring } from '../scoring/Scoring.js';
import { PathFinder } from './PathFinder.js';

/** Part of a result's score, from one node of the query or from a whole bias. */
interface Contribution {
  match: QueryMatch | null;
  bias: string | null;
  score: number;
}

/** Explains the results of one page. The walks that it needs are made on first use, and shared among them. */
export class Explainer {
  private readonly splits = new Map<Part, Promise<number[][]>>();
  private readonly paths: PathFinder;

  constructor(
    private readonly scoring: Scoring,
    private readonly page: readonly number[],
  ) {
    this.paths = new PathFinder(scoring, page);
  }

  explain(place: number, score: number): Explanation {
    let contributions: Promise<Contribution[]> | undefined;
    const contribute = (): Promise<Contribution[]> => (contributions ??= this.contributions(place, score));
    return {
      seeds: async () => sumAlike((await contribute()).flatMap(bySeed)),
      factors: async () => sumAlike((await contribute()).map((contribution) => this.byFactor(contribution))),
      signals: () => this.signals(place),
      paths: (count) => this.paths.to(place, score, count),
    };
  }

  /** None for a group whose members are scored apart, since each has effects of their own. */
  private signals(place: number): SignalEffect[] {
    const { voices } = this.scoring;
    const effects = voices.length === 1 ? voices[0].parts[0]?.mixing?.effectsOn(this.page[place]) : null;
    return effects?.sort((a, b) => b.multiplier - a.multiplier) ?? [];
  }

  /** None where the method's score is no sum over the query's nodes, as any split would be made up. */
  private async contributions(place: number, score: number): Promise<Contribution[]> {
    const { dependence } = this.scoring.scorer.method;
    const shares = this.scoring.sharesOf(this.page[place]);
    const isSum = ([{ bias, matches }]: [Part, number]): boolean =>
      bias !== null || dependence === 'sum' || matches.length === 1;
    if (!shares.every(isSum)) return [];
    const parts = shares.map(async ([part, share]): Promise<Contribution[]> => {
      if (part.bias) return [{ match: null, bias: part.bias.name, score: score * share }];
      if (!this.splits.has(part)) this.splits.set(part, this.split(part));
      const amounts = (await this.splits.get(part)!)[place];
      const total = amounts.reduce((sum, amount) => sum + amount, 0);
      return part.matches.map((match, index) => ({
        match,
        bias: null,
        score: score * share * (total > 0 ? amounts[index] / total : match.mass),
      }));
    });
    return (await Promise.all(parts)).flat();
  }

  /** Per result, what each matched node gave, in proportion. It takes a walk per node or per result, whichever are fewer. */
  private async split({ matches, mixing, ...part }: Part): Promise<number[][]> {
    const scores = mixing?.walk ?? part.scores;
    const { scorer } = this.scoring;
    const { page } = this;
    if (!scorer.followsEdges) return this.predictApart(matches);
    if (matches.length - 1 <= page.length) {
      // The heaviest node gave what the others did not.
      const heaviest = matches.reduce((a, b) => (b.mass > a.mass ? b : a));
      const walks = await Promise.all(
        matches.map(async (match) =>
          match === heaviest ? null : scorer.score(restartOf([{ ...match, mass: 1 }])),
        ),
      );
      return page.map((target) => {
        const amounts = walks.map(
          (walk, index) => matches[index].mass * Math.max(0, walk?.scores[target] ?? 0),
        );
        const rest = scores[target] - amounts.reduce((sum, amount) => sum + amount, 0);
        return amounts.with(matches.indexOf(heaviest), Math.max(0, rest));
      });
    }
    const { graph, model } = scorer;
    const restarts = matches.map((match) => restartOf([match]));
    return Promise.all(
      page.map(async (target) => {
        if (!(graph.degree[target] > 0)) return restarts.map(() => 0);
        const back = await scorer.score({ rows: [], targets: [{ target, mass: 1 }] });
        return restarts.map((restart) =>
          reversedScore(graph, model.spec.settings.damping, restart, back.scores),
        );
      }),
    );
  }

  /** A node that speaks against a result gives it a negative amount. */
  private async predictApart(matches: readonly QueryMatch[]): Promise<number[][]> {
    if (matches.length === 1) return this.page.map(() => [1]);
    if (matches.length > limits.explainedNodes) {
      const message = `Only WALK explains a query that matches more than ${limits.explainedNodes} nodes.`;
      throw new MeanderError('LIMIT_EXCEEDED', message);
    }
    const amounts = this.page.map((): number[] => []);
    for (const match of matches) {
      const { scores } = await this.scoring.scorer.predict(restartOf([{ ...match, mass: 1 }]));
      this.page.forEach((target, place) =>
        amounts[place].push(scores[target] === UNREACHED ? 0 : match.mass * scores[target]),
      );
    }
    return amounts;
  }

  private byFactor({ match, bias, score }: Contribution): FactorShare {
    const { target, factors } = this.scoring.scorer.model.spec;
    const domains = !match ? [] : match.factor === NONE ? [target] : factors[match.factor].domains;
    return { domains, bias, score };
  }
}

/** A node's entities share its part evenly. */
function bySeed({ match, bias, score }: Contribution): SeedShare[] {
  if (!match) return [{ domain: null, key: null, bias, score }];
  const { terms } = match;
  return terms.map(({ origin: { domain, key } }) => ({ domain, key, bias, score: score / terms.length }));
}

/** Adds up the shares that differ only in score, largest first. */
function sumAlike<Share extends { score: number }>(shares: Share[]): Share[] {
  const sums = new Map<string, Share>();
  for (const share of shares) {
    const identity = JSON.stringify({ ...share, score: 0 });
    const sum = sums.get(identity);
    if (sum) sum.score += share.score;
    else sums.set(identity, share);
  }
  return [...sums.values()].sort((a, b) => b.score - a.score);
}
