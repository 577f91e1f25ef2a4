import type { EntityKey } from './EntityKey.js';

/** Numbers distinct entities in the order in which they are first met. */
export class EntityNumbering {
  readonly entities: EntityKey[] = [];
  private readonly byDomain = new Map<number, Map<string, number>>();

  numberOf(entity: EntityKey): number {
    let byKey = this.byDomain.get(entity.domainId);
    if (!byKey) this.byDomain.set(entity.domainId, (byKey = new Map<string, number>()));
    let number = byKey.get(entity.key);
    if (number === undefined) byKey.set(entity.key, (number = this.entities.push(entity) - 1));
    return number;
  }
}
