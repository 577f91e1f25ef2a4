import type { BiasDraft } from '../biases/checkBias.js';
import type { DerivedDomainDraft } from '../datasets/checkDerivedDomain.js';
import type { Attribute, EventType } from '../datasets/Dataset.js';
import type { RecommenderDraft } from '../recommenders/RecommenderDraft.js';

/** Digests by the name of a part, such as `recommender items`. */
export type Digests = Record<string, string>;

/** A dataset's configuration as a person keeps it. The last four lists hold what the API takes to save each. */
export interface ConfigurationFile {
  timeZone: string;
  userDomain?: string | null;
  itemDomain?: string | null;
  domains: { name: string; attributes: Attribute[] }[];
  derivedDomains: DerivedDomainDraft[];
  eventTypes: Omit<EventType, 'id'>[];
  biases: BiasDraft[];
  recommenders: (RecommenderDraft & { name: string })[];
  /** The state that it was exported from. */
  basedOn?: { dataset: string; parts: Digests };
}
