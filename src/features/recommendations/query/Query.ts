import { localTimeIn } from '../../../compute/localTimeIn.js';
import { NONE } from '../../../engine/log/EventTable.js';
import { timeParts } from '../../../engine/log/timeParts.js';
import type { Term } from '../../../engine/walk/matchNodes.js';
import type { Dataset } from '../../datasets/Dataset.js';
import { deriveKeys } from '../../datasets/deriveKeys.js';
import type { Domain } from '../../datasets/Domain.js';
import { attributeValues } from '../../entities/attributeValues.js';
import type { EntityRef, Seed } from '../../entities/EntityRef.js';
import type { Catalogue } from '../../live/Catalogue.js';

export interface QueryEntity {
  key: string;
  weight: number;
  /** The given entity that it is, or that brought it along. A part of the time stands for itself. */
  origin: EntityRef;
  /** With the other given entities that imply it too. */
  origins: readonly EntityRef[];
}

export type QueryTerm = QueryEntity & Term;

export interface QuerySetting {
  dataset: Dataset;
  catalogue: Catalogue;
  target: Domain;
}

/** A set of entities, with those that they and the time imply. In any domain, given entities win over implied ones. */
export class Query {
  private readonly byDomain = new Map<string, QueryEntity[]>();

  /** The seeds are distinct, and their domains are checked. */
  constructor(
    private readonly setting: QuerySetting,
    readonly seeds: readonly Seed[],
    readonly at: Date | null,
    /** For a caller who may see no history. See `withoutSmallGroups`. */
    readonly crowdsOnly = false,
  ) {}

  given(domain: string | null): Seed[] {
    return this.seeds.filter((seed) => seed.domain === domain);
  }

  /** The same query for one of its users alone. */
  forMember(member: Seed): Query {
    const seeds = this.seeds.filter((seed) => seed.domain !== member.domain);
    return new Query(this.setting, [{ ...member, weight: 1 }, ...seeds], this.at, this.crowdsOnly);
  }

  entitiesOf(domain: Domain): QueryEntity[] {
    let entities = this.byDomain.get(domain.name);
    if (!entities) this.byDomain.set(domain.name, (entities = heaviestOfEach(this.find(domain))));
    return entities;
  }

  /** The entities that have a code, as the engine takes them. */
  termsOf(domain: Domain): QueryTerm[] {
    return this.entitiesOf(domain)
      .map(({ key, weight, origin, origins }) => ({
        key,
        weight,
        origin,
        origins,
        code: this.setting.catalogue.codeOf(domain, key),
      }))
      .filter((term) => term.code !== NONE);
  }

  private find(domain: Domain): QueryEntity[] {
    const given = this.given(domain.name);
    if (given.length > 0)
      return given.flatMap((seed) => share(namesOf(domain, seed.key), seed.weight, [seed]));
    const { dataset, catalogue, target } = this.setting;
    // Only a target that is named outright is kept out of the results.
    if (domain.kind === 'logged' || domain.name === target.name) return [];
    if (domain.kind === 'time') {
      if (!this.at) return [];
      const part = timeParts[domain.name];
      const key = part.keys[part.indexOf(new Date(localTimeIn(dataset.timeZone)(this.at.getTime())))];
      return share([key], 1, [{ domain: domain.name, key }]);
    }
    const { source } = domain;
    // A target has edges to its own attributes' nodes, so the walk gets there anyway.
    if (source.name === target.name && source.name !== dataset.userDomain) return [];
    return this.entitiesOf(source).flatMap(({ key, weight, origins }) => {
      if (domain.kind === 'derived') return share(deriveKeys(domain.derivation, key), weight, origins);
      const details = catalogue.dictionaryOf(source).details[catalogue.codeOf(source, key)];
      return share(attributeValues(details?.attributes, domain.attribute), weight, origins);
    });
  }
}

/** A domain of ranges takes a raw number too. */
function namesOf(domain: Domain, key: string): string[] {
  if (domain.kind !== 'derived' || domain.derivation.kind !== 'ranges') return [key];
  return domain.derivation.ranges.some(({ name }) => name === key)
    ? [key]
    : deriveKeys(domain.derivation, key);
}

function share(keys: readonly string[], weight: number, origins: readonly EntityRef[]): QueryEntity[] {
  return keys.map((key) => ({ key, weight: weight / keys.length, origin: origins[0], origins }));
}

function heaviestOfEach(entities: QueryEntity[]): QueryEntity[] {
  if (entities.length < 2) return entities;
  const byKey = new Map<string, QueryEntity>();
  for (const entity of entities) {
    const other = byKey.get(entity.key);
    const [heavier, lighter] = other && other.weight >= entity.weight ? [other, entity] : [entity, other];
    byKey.set(
      entity.key,
      lighter ? { ...heavier, origins: [...heavier.origins, ...lighter.origins] } : heavier,
    );
  }
  return [...byKey.values()];
}
