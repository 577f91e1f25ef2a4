import type { Dataset } from '../datasets/Dataset.js';
import type { ConfigurationFile } from './ConfigurationFile.js';
import { digestOfPart } from './digestOfPart.js';
import { partsOf } from './partsOf.js';

/** Names a state of one dataset. A dataset of the same name on another server is another one. */
export function baseOf(dataset: Dataset, file: ConfigurationFile): NonNullable<ConfigurationFile['basedOn']> {
  return {
    dataset: digestOfPart(['dataset', dataset.erasureSalt]),
    parts: Object.fromEntries([...partsOf(file)].map(([name, lines]) => [name, digestOfPart(lines)])),
  };
}
