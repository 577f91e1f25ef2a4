import type { Scope } from './Caller.js';

/** What a key allows. Null means no restriction. */
export interface Grant {
  name: string;
  scopes: Scope[];
  dataset: string | null;
  recommenders: string[] | null;
  expiresAt: Date | null;
}

/** A stored key. Its secret is not kept. */
export interface ApiKey extends Grant {
  id: number;
  prefix: string;
  createdAt: Date;
  revokedAt: Date | null;
}
