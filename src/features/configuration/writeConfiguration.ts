import { MeanderError } from '../../platform/errors/MeanderError.js';
import type { Dataset } from '../datasets/Dataset.js';
import type { SettingsTransaction } from '../datasets/store/SettingsTransaction.js';
import type { Configuration } from '../live/Configuration.js';
import { baseOf } from './baseOf.js';
import type { ConfigurationFile, Digests } from './ConfigurationFile.js';
import type { ConfigurationPlan, PartChange } from './ConfigurationPlan.js';
import { digestOfPart } from './digestOfPart.js';
import { linesOf } from './linesOf.js';
import { partsOf } from './partsOf.js';
import { configurationStore } from './store/configurationStore.js';
import { toConfigurationFile } from './toConfigurationFile.js';
import { writeDomains } from './writeDomains.js';
import { writeEventTypes } from './writeEventTypes.js';
import { writeRankers } from './writeRankers.js';

/** Saves a file, and tells what that changed, so that a plan is never more than a load that was rolled back. */
export async function writeConfiguration(
  transaction: SettingsTransaction,
  dataset: Dataset,
  file: ConfigurationFile,
): Promise<Omit<ConfigurationPlan, 'createsDataset'>> {
  checkFixedParts(dataset, file);
  const read = (): Promise<Configuration> => configurationStore.read(transaction, dataset.id);
  const configuration = await read();
  const current = toConfigurationFile(configuration);
  const before = partsOf(current);
  const loaded = await configurationStore.loadedParts(transaction, dataset.id);
  const exported = file.basedOn?.dataset === baseOf(dataset, current).dataset ? file.basedOn.parts : {};
  /** The states of a part that the file's keeper has seen. */
  const seen = (part: string): string[] => [exported[part], loaded[part]].filter(Boolean);
  const mayDelete = (part: string): boolean =>
    seen(part).some((digest) => digest !== digestOfPart(undefined));

  const listed = new Set([
    ...(await writeDomains(transaction, dataset, file, mayDelete)),
    ...(await writeEventTypes(transaction, dataset, file, mayDelete)),
    ...(await writeRankers(transaction, await read(), file, mayDelete)),
  ]);
  const after = partsOf(toConfigurationFile(await read()));

  const changes: PartChange[] = [];
  const digests: Digests = { ...loaded };
  for (const part of new Set([...before.keys(), ...after.keys()])) {
    const [old, next] = [before.get(part), after.get(part)];
    if (listed.has(part) || !next) digests[part] = digestOfPart(next);
    if (digestOfPart(old) === digestOfPart(next)) continue;
    const isSeen = seen(part).length > 0 ? seen(part).includes(digestOfPart(old)) : isAsCreated(part, old);
    const isStarter = configuration.recommenders.some(
      ({ name, author }) => part === `recommender ${name}` && author === null,
    );
    changes.push({
      part,
      action: !old ? 'add' : next ? 'change' : 'delete',
      removedLines: without(old, next),
      addedLines: without(next, old),
      overwritesEdit: !isSeen && !isStarter,
    });
  }
  await configurationStore.setLoadedParts(transaction, dataset.id, digests);
  return { changes, kept: [...after.keys()].filter((part) => !listed.has(part)) };
}

function checkFixedParts(dataset: Dataset, file: ConfigurationFile): void {
  for (const field of ['timeZone', 'userDomain', 'itemDomain'] as const) {
    if (dataset[field]?.toLowerCase() === file[field]?.toLowerCase()) continue;
    const [own, wanted] = [dataset[field], file[field] ?? null].map((value) => JSON.stringify(value));
    throw new MeanderError(
      'CONFLICT',
      `The dataset has ${own} and the file ${wanted}. This is fixed when a dataset is created.`,
      [field],
    );
  }
}

/** Missing, or as an import leaves it. */
function isAsCreated(part: string, lines: string[] | undefined): boolean {
  const plain = part.startsWith('attribute ') ? { public: false } : { weight: 1, effect: 'COUNT' };
  return !lines || digestOfPart(lines) === digestOfPart(linesOf(plain));
}

function without(lines: string[] = [], others: string[] = []): string[] {
  const common = new Set(others);
  return lines.filter((line) => !common.has(line));
}
