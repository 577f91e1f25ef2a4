import type { Domain } from '../datasets/Domain.js';
import { entityAt } from './entityAt.js';
import type { Replica } from './Replica.js';

/** An entity in an answer. Its details cost nothing until they are asked for. */
export interface Named {
  key: string;
  entity: () => ReturnType<typeof entityAt>;
}

export function namedAt(replica: Replica, domain: Domain, code: number): Named {
  return {
    key: replica.catalogue.dictionaryOf(domain).keys[code],
    entity: () => entityAt(replica, domain, code),
  };
}
