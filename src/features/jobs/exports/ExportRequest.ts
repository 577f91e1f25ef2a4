import type { RowFormat } from '../../exports/RowFormat.js';

export const exportSubjects = {
  RANKINGS: 'The top results for every user, or for every entity of `domain`.',
  EVENTS: 'The log, in the order of time.',
  ENTITIES: 'The keys, labels and attributes of the items, or of `domain`.',
  CONFIGURATION: 'The domains, event types, biases and recommenders, for `meander config load`.',
  DATASET: 'The configuration, the entities and the events, for `meander restore`.',
};

export interface ExportRequest {
  subject: keyof typeof exportSubjects;
  format?: Uppercase<RowFormat> | null;
  domain?: string | null;
  recommender?: string | null;
  first?: number | null;
}
