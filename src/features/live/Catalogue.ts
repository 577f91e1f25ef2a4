import type { Lists } from '../../engine/graph/Observations.js';
import { NONE } from '../../engine/log/EventTable.js';
import { timeParts } from '../../engine/log/timeParts.js';
import { deriveKeys } from '../datasets/deriveKeys.js';
import type { Domain } from '../datasets/Domain.js';
import { rootOf } from '../datasets/rootOf.js';
import { attributeValues } from '../entities/attributeValues.js';
import { Dictionary, type EntityDetails } from './Dictionary.js';
import { EntityPlaces } from './EntityPlaces.js';

export interface StoredEntity {
  id: number;
  domainId: number;
  key: string;
  details: EntityDetails | undefined;
}

/** A dataset's entities in memory, in every kind of domain. Logged domains are numbered as the log's columns. */
export class Catalogue {
  readonly columns: Dictionary[] = [];
  readonly places = new EntityPlaces();
  /** Rises whenever an entity's details change. */
  revision = 0;

  private readonly columnOfDomain = new Map<number, number>();
  private readonly computed = new Map<string, Dictionary>();

  addColumn(domainId: number): void {
    this.columnOfDomain.set(domainId, this.columns.push(new Dictionary()) - 1);
  }

  columnOf(domainId: number): number {
    return this.columnOfDomain.get(domainId) ?? NONE;
  }

  dictionaryOf(domain: Domain): Dictionary {
    if (domain.kind === 'logged') return this.columns[this.columnOf(domain.id)];
    let dictionary = this.computed.get(domain.name);
    if (!dictionary) {
      dictionary = new Dictionary(domain.kind === 'time' ? timeParts[domain.name].keys : []);
      this.computed.set(domain.name, dictionary);
    }
    return dictionary;
  }

  /** A merged visitor's key gives the user's code. */
  codeOf(domain: Domain, key: string): number {
    const dictionary = this.dictionaryOf(domain);
    const code = dictionary.codeOf(key);
    // A computed value gets its code when it is first needed, whether or not a graph has met it.
    if (code === NONE && 'source' in domain && this.hasComputed(domain, key)) return dictionary.add(key);
    const mergedIntoId = code === NONE ? null : dictionary.details[code]?.mergedIntoId;
    return mergedIntoId ? this.places.codeOf(mergedIntoId) : code;
  }

  /** Adds an entity that is new, without its details. */
  place({ id, domainId, key }: StoredEntity): void {
    if (this.places.codeOf(id) !== NONE) return;
    const column = this.columnOf(domainId);
    this.places.set(id, column, this.columns[column].add(key, id));
  }

  /** Sets a placed entity's details. Null erases it. */
  describe(id: number, details: EntityDetails | undefined | null): void {
    const code = this.places.codeOf(id);
    const dictionary = this.columns[this.places.column];
    if (details === null) dictionary.erase(code);
    else dictionary.describe(code, details);
    this.revision++;
  }

  /** The keys in `domain` that an entity of its root domain implies. */
  keysOf(domain: Domain, rootCode: number): string[] {
    switch (domain.kind) {
      case 'attribute':
        return attributeValues(
          this.dictionaryOf(domain.source).details[rootCode]?.attributes,
          domain.attribute,
        );
      case 'derived':
        return [
          ...new Set(
            this.keysOf(domain.source, rootCode).flatMap((key) => deriveKeys(domain.derivation, key)),
          ),
        ];
      default:
        return [this.dictionaryOf(domain).keys[rootCode]];
    }
  }

  /** Maps some codes of a computed domain's root, or all of them, to that domain's codes. */
  listsOf(domain: Domain, rootCodes?: ArrayLike<number>): Lists {
    const dictionary = this.dictionaryOf(domain);
    const count = rootCodes?.length ?? this.dictionaryOf(rootOf(domain)).size;
    const starts = new Int32Array(count + 1);
    const values: number[] = [];
    for (let index = 0; index < count; index++) {
      const code = rootCodes?.[index] ?? index;
      if (code !== NONE) for (const key of this.keysOf(domain, code)) values.push(dictionary.findOrAdd(key));
      starts[index + 1] = values.length;
    }
    return { starts, values: Int32Array.from(values) };
  }

  /** Whether a key is one of a computed domain's now. The first call for an attribute reads every entity. */
  hasComputed(domain: Domain, key: string): boolean {
    if (domain.kind === 'derived') {
      const { derivation } = domain;
      return (derivation.kind === 'ranges' ? derivation.ranges : derivation.groups).some(
        ({ name }) => name === key,
      );
    }
    if (domain.kind !== 'attribute') return this.dictionaryOf(domain).codeOf(key) !== NONE;
    return this.dictionaryOf(domain.source).codesWith(domain.attribute, key).size > 0;
  }
}
