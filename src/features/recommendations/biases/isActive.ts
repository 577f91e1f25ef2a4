import type { Bias } from '../../biases/Bias.js';
import type { Dataset } from '../../datasets/Dataset.js';
import { requireDomain } from '../../datasets/requireDomain.js';
import type { Query } from '../query/Query.js';

/** Whether a bias is switched on, in its dates at the query's time, and has its condition met. */
export function isActive(
  { strength, share, startsAt, endsAt, when }: Bias,
  dataset: Dataset,
  query: Query,
): boolean {
  const time = query.at ?? new Date();
  if ((strength ?? share) === 0 || (startsAt && time < startsAt) || (endsAt && time >= endsAt)) return false;
  return [...new Set(when.map((ref) => ref.domain))].every((domain) =>
    query
      .entitiesOf(requireDomain(dataset, domain))
      .some((entity) => when.some((ref) => ref.domain === domain && ref.key === entity.key)),
  );
}
