import type { Channel } from '../../platform/database/Actor.js';

export type Subject =
  | 'DATASET'
  | 'DOMAIN'
  | 'ATTRIBUTE'
  | 'DERIVED_DOMAIN'
  | 'EVENT_TYPE'
  | 'BIAS'
  | 'RECOMMENDER'
  | 'ENTITIES'
  | 'KEY';
export type Action = 'CREATED' | 'CHANGED' | 'DELETED' | 'HIDDEN' | 'UNHIDDEN' | 'ERASED' | 'REVOKED';

/** Values are JSON. One that was not set, or that could be an entity's key, is null. */
export interface FieldChange {
  field: string;
  before: string | null;
  after: string | null;
}

/** One change to one thing. It never holds an entity's key, so an erasure has nothing to remove here. */
export interface Deed {
  subject: Subject;
  name: string | null;
  action: Action;
  changes?: FieldChange[];
}

export interface AuditEntry extends Required<Deed> {
  id: number;
  time: Date;
  author: string;
  keyId: number | null;
  channel: Channel;
  reference: string | null;
  dataset: string | null;
}
