import { NONE } from '../../engine/log/EventTable.js';
import { anchorOf } from '../datasets/anchorOf.js';
import type { Domain } from '../datasets/Domain.js';
import { rootOf } from '../datasets/rootOf.js';
import { GraphRecipe } from '../live/GraphRecipe.js';
import { Observer } from '../live/Observer.js';
import { Model } from '../recommendations/Model.js';
import { Query } from '../recommendations/query/Query.js';
import { forEachSeen } from '../recommendations/rules/forEachSeen.js';
import type { Holdout } from './Holdout.js';
import { plainSpec } from '../recommenders/plainSpec.js';
import { revealingDomains } from './revealingDomains.js';

/** A test event with its target hidden. An event with several targets, such as genres, is a trial for each. */
export interface Trial {
  /** Its index among the test events. */
  event: number;
  /** Equal for the trials of one user. A trial without a user has a number to itself. */
  user: number;
  /** A code of the training replica. */
  target: number;
}

/** The test events that a recommender of one target domain can be asked about, in one scenario. */
export class Exam {
  readonly trials: Trial[] = [];
  /** Left out because the user or the target has no training event. */
  coldCount = 0;
  /** Left out because the user already had the target, where that rules it out. */
  seenCount = 0;
  readonly anchor: Domain | null;
  /** The logged domains that a query may hold besides the anchor. */
  readonly context: readonly string[];
  /** Those left out of the default context. */
  readonly heldBack: string[];

  private constructor(
    readonly holdout: Holdout,
    readonly target: Domain,
    readonly excludeSeen: boolean,
    /** Per target, its part of the training events' weight. */
    readonly shares: Float64Array,
    context: readonly string[] | null,
  ) {
    const { dataset } = holdout.training.configuration;
    this.anchor = anchorOf(dataset, target);
    this.heldBack = context ? [] : revealingDomains(holdout.training, target);
    this.context =
      context ??
      dataset.loggedDomains.map(({ name }) => name).filter((name) => !this.heldBack.includes(name));
  }

  static async open(
    holdout: Holdout,
    target: string,
    excludeSeen: boolean,
    context: readonly string[] | null,
  ): Promise<Exam> {
    const model = new Model(holdout.training, plainSpec(target, []));
    const { degree } = (await model.popularityBy([]).latest()).writer.graph;
    const total = degree.reduce((sum, weight) => sum + weight, 0);
    const shares = degree.map((weight) => weight / total);
    const exam = new Exam(holdout, model.target, excludeSeen, shares, context);
    exam.collect(model);
    return exam;
  }

  private collect(model: Model): void {
    const { anchor, holdout } = this;
    const userOf = holdout.keysIn(anchor?.name ?? null);
    const targetsOf = this.targetReader();
    const byUser = new Map<string | number, number[]>();
    for (let event = 0; event < holdout.test.count; event++) {
      const user = userOf(event) ?? event;
      if (byUser.get(user)?.push(event) === undefined) byUser.set(user, [event]);
    }
    [...byUser].forEach(([key, events], user) => {
      const seen = new Set<number>();
      const isNamed = anchor !== null && typeof key === 'string';
      const isCold = isNamed && holdout.training.catalogue.codeOf(anchor, key) === NONE;
      if (isNamed) {
        const query = new Query(model.querySetting, [{ domain: anchor.name, key, weight: 1 }], null);
        if (this.excludeSeen) forEachSeen(model, query, true, (target) => seen.add(target));
      }
      for (const event of events) {
        for (const target of targetsOf(event).map((each) => model.targets.codeOf(each))) {
          if (isCold || !(this.shares[target] > 0)) this.coldCount++;
          else if (seen.has(target)) this.seenCount++;
          else this.trials.push({ event, user, target });
        }
      }
    });
  }

  /** A separate test dataset needs only the logged domain: the training catalogue derives the rest. */
  private targetReader(): (event: number) => string[] {
    const { target, holdout } = this;
    const { catalogue, configuration } = holdout.training;
    const root = rootOf(target);
    if (root.kind === 'time') {
      const observer = new Observer(new GraphRecipe(configuration.dataset, root.name, []), catalogue);
      const { codes } = observer.ofBatch(holdout.test).columns[0]!;
      return (event) => (codes[event] === NONE ? [] : catalogue.keysOf(target, codes[event]));
    }
    const keyOf = holdout.keysIn(root.name);
    return (event) => {
      const key = keyOf(event);
      if (key === null) return [];
      const code = catalogue.codeOf(root, key);
      // No entity has the empty key, so it counts as cold.
      return code === NONE ? [''] : catalogue.keysOf(target, code);
    };
  }
}
