import { counterpartOf } from '../../../api/counterpartOf';
import type { Dataset } from '../../../api/useDataset';
import type { Factor } from '../Recommender';

/** The plainest factor set for a target. */
export function firstFactors(dataset: Dataset, target: string): Factor[] {
  return [{ domains: [counterpartOf(dataset, target)], weight: 1, restartWeight: 1 }];
}
