import { isDeepStrictEqual } from 'node:util';
import type { Database } from '../../platform/database/Database.js';
import { MeanderError } from '../../platform/errors/MeanderError.js';
import { createDataset } from '../datasets/createDataset.js';
import type { Dataset } from '../datasets/Dataset.js';
import { changeSettings } from '../datasets/store/changeSettings.js';
import { findDataset } from '../datasets/store/findDataset.js';
import type { SettingsTransaction } from '../datasets/store/SettingsTransaction.js';
import type { ConfigurationFile } from './ConfigurationFile.js';
import type { ConfigurationPlan } from './ConfigurationPlan.js';
import { writeConfiguration } from './writeConfiguration.js';

export interface ApplyOptions {
  /** Only tell what it would do. */
  dryRun?: boolean;
  /** Overwrite newer edits too. */
  force?: boolean;
  /** The plan that a person agreed to. Any other is refused. */
  agreed?: ConfigurationPlan;
}

class RollBack extends Error {}

/** Makes a dataset's configuration that of a file, creating the dataset if need be. It does all of that or nothing. */
export async function applyConfiguration(
  db: Database,
  name: string,
  file: ConfigurationFile,
  { dryRun, force, agreed }: ApplyOptions = {},
): Promise<ConfigurationPlan> {
  const before = await findDataset(db, name);
  let plan!: ConfigurationPlan;
  async function write(transaction: SettingsTransaction, dataset: Dataset): Promise<void> {
    plan = { createsDataset: !before, ...(await writeConfiguration(transaction, dataset, file)) };
    if (dryRun) throw new RollBack();
    if (agreed && !isDeepStrictEqual(plan.changes, agreed.changes)) {
      throw new MeanderError(
        'CONFLICT',
        'The configuration has just been changed, so nothing was loaded. Run this again.',
      );
    }
    const edited = plan.changes.filter(({ overwritesEdit }) => overwritesEdit).map(({ part }) => part);
    if (force || edited.length === 0) return;
    const advice = 'Export the configuration again and merge the two, or pass --force to overwrite them.';
    throw new MeanderError(
      'CONFLICT',
      `Nothing was loaded, since these have newer edits: ${edited.join(', ')}. ${advice}`,
    );
  }
  try {
    if (before) await changeSettings(db, before, write);
    else
      await createDataset(
        db,
        { ...file, name, domains: file.domains.map((domain) => domain.name) },
        [],
        write,
      );
  } catch (error) {
    if (!(error instanceof RollBack)) throw withPlace(error);
  }
  return plan;
}

/** A person who edits a file sees no `field`, so the message says where in it the fault lies. */
function withPlace(error: unknown): unknown {
  if (!(error instanceof MeanderError) || !error.field?.length) return error;
  const place = error.field.map((step) => (typeof step === 'number' ? `[${step}]` : `.${step}`)).join('');
  return new MeanderError(error.code, `${place.slice(1)}: ${error.message}`, error.field);
}
