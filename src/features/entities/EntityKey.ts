/** A checked reference to an entity of a logged domain. */
export interface EntityKey {
  domainId: number;
  key: string;
}
