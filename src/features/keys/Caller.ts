export type Scope = 'RECOMMEND' | 'RECORD' | 'READ' | 'EDIT' | 'ADMIN';

/** Who is asking, as their key tells. */
export interface Caller {
  /** Null for the operator. */
  keyId: number | null;
  name: string;
  /** With those that the key's own scopes imply. */
  scopes: ReadonlySet<Scope>;
  /** The one dataset that the key may use, or null for all. */
  dataset: string | null;
  /** The recommenders that the key may use, or null for all. */
  recommenders: readonly string[] | null;
  expiresAt: Date | null;
}
