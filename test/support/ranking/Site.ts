import { Oracle, type Question, type Seed, type Spec } from '../oracle/Oracle.js';
import { expectScores } from '../oracle/expectScores.js';
import { type Derivation, type PlainEvent, World } from '../oracle/World.js';
import type { Log } from '../useLog.js';
import { type RankingCall, requestRanking } from './requestRanking.js';

/** Options for every result of the model, exactly. */
export const whole = { first: 1000, fallback: false, precision: 'EXACT' };
export const keysOf = ({ results }): string[] => results.map(({ key }) => key);
export const inputOf = ({ keys, ...rest }: PlainEvent) => ({
  entities: Object.entries(keys).map(([domain, key]) => ({ domain, key })),
  ...rest,
});

/** A dataset on a server, and the same dataset as plain data for the oracle. Each write goes to both. */
export class Site {
  readonly world = new World();
  private readonly specs = new Map<string, Spec>();
  private readonly mergedInto = new Map<string, string>();

  constructor(readonly log: Log) {}

  async record(events: PlainEvent[]) {
    const count = await this.log.write('eventsRecord', { events: events.map(inputOf) });
    for (const event of events) {
      if (event.id && this.world.events.some(({ id }) => id === event.id)) continue;
      const user = this.mergedInto.get(event.keys.user);
      this.world.events.push(user ? { ...event, keys: { ...event.keys, user } } : event);
    }
    return count;
  }

  async delete(ids: string[]) {
    await this.log.write('eventsDelete', { ids });
    this.world.events = this.world.events.filter(({ id }) => !ids.includes(id!));
  }

  /** Takes attributes by key. */
  async describe(domain: string, entities: Record<string, object>) {
    const entries = Object.entries(entities);
    await this.log.upsert(...entries.map(([key, attributes]) => ({ domain, key, attributes })));
    const known = this.world.entitiesOf(domain);
    for (const [key, attributes] of entries) known.set(key, { ...known.get(key), ...attributes });
  }

  async erase(domain: string, key: string) {
    await this.log.erase({ domain, key });
    this.world.events = this.world.events.filter(({ keys }) => keys[domain] !== key);
    this.world.entitiesOf(domain).delete(key);
  }

  /** For a visitor with no attributes. */
  async merge(visitor: string, user: string) {
    await this.log.merge(visitor, user);
    this.mergedInto.set(visitor, user);
    this.world.events = this.world.events.map((event) =>
      event.keys.user === visitor ? { ...event, keys: { ...event.keys, user } } : event,
    );
  }

  hide(domain: string, key: string) {
    return this.log.write('entitiesHide', { entities: [{ domain, key }] });
  }

  async saveType(name: string, type: { weight?: number; effect?: string }) {
    await this.log.shop.change('eventTypeSave', { input: { name, ...type } });
    this.world.types.set(name, type);
  }

  async derive(name: string, derivation: Derivation) {
    await this.log.shop.change('derivedDomainSave', { input: { name, ...derivation } });
    this.world.derived.set(name, derivation);
  }

  async save(name: string, spec: Spec & Record<string, unknown>) {
    await this.log.shop.change('recommenderSave', { input: { name, ...spec } });
    this.specs.set(name, spec);
  }

  /** The oracle knows nothing of such a change. */
  update(input: object, recommender = 'items') {
    return this.log.shop.change('recommenderUpdate', { recommender, input });
  }

  saveBias(input: object) {
    return this.log.shop.change('biasSave', { input });
  }

  oracle(recommender = 'items'): Oracle {
    return new Oracle(this.world, this.specs.get(recommender)!);
  }

  async ask(operation: string, args: object, call?: RankingCall) {
    const { data, errors } = await this.send(operation, args, call);
    if (errors) throw new Error(`${JSON.stringify(errors)}\n${this.log.server.output.stderr.slice(-2000)}`);
    return data.ranking;
  }

  recommend(query: Seed[], options: object = {}, call?: RankingCall) {
    return this.ask('recommend', { query, options: { precision: 'EXACT', ...options } }, call);
  }

  /** The error of a query that should be refused, with its field as one path, or undefined if it was answered. */
  async refusal(operation: string, args: object, call?: RankingCall) {
    const [error] = (await this.send(operation, args, call)).errors ?? [];
    return (
      error && {
        message: error.message,
        code: error.extensions.code,
        field: error.extensions.field?.join('.'),
      }
    );
  }

  /** Asks for the whole list, holds it to the oracle's, and returns it. */
  async check(question: Question, recommender = 'items', call?: RankingCall) {
    const { query, at, biases = [] } = question;
    const inlineBiases = biases.map((bias, index) => ({ name: `bias${index}`, ...bias }));
    const ranking = await this.ask(
      'recommend',
      { recommender, query, at, options: { ...whole, inlineBiases } },
      call,
    );
    expectScores(ranking, this.oracle(recommender), question);
    return ranking;
  }

  private send(operation: string, args: object, call?: RankingCall) {
    return requestRanking(this.log.server, operation, { dataset: this.log.shop.name, ...args }, call);
  }
}
