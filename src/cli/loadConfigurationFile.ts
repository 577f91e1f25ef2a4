import { createInterface } from 'node:readline/promises';
import { applyConfiguration } from '../features/configuration/applyConfiguration.js';
import type { ConfigurationPlan } from '../features/configuration/ConfigurationPlan.js';
import { readText } from '../features/imports/reading/readText.js';
import { withFiles } from '../features/imports/reading/withFiles.js';
import { refusal } from '../features/imports/refusal.js';
import { parseConfiguration } from '../graphql/parseConfiguration.js';
import { messageOf } from '../platform/errors/messageOf.js';
import { limits } from '../platform/limits.js';
import { counted } from './counted.js';
import { withDatabase } from './withDatabase.js';

export interface LoadFlags {
  dataset: string;
  dryRun?: boolean;
  yes?: boolean;
  force?: boolean;
}

export async function loadConfigurationFile(
  path: string,
  { dataset, dryRun, yes, force }: LoadFlags,
): Promise<void> {
  const file = parseConfiguration(await readJson(path));
  await withDatabase(async (db) => {
    const plan = await applyConfiguration(db, dataset, file, { dryRun: true });
    console.log(describe(plan, dataset));
    if (dryRun) return;
    const isChange = plan.createsDataset || plan.changes.length > 0;
    const willBeRefused = !force && plan.changes.some(({ overwritesEdit }) => overwritesEdit);
    if (isChange && !willBeRefused && !yes && !(await agrees()))
      throw refusal('Nothing was loaded. --yes loads without asking.');
    await applyConfiguration(db, dataset, file, { force, agreed: plan });
    if (isChange) console.log(`Loaded ${counted(plan.changes.length, 'change')}.`);
  });
}

function readJson(path: string): Promise<unknown> {
  return withFiles(path, undefined, async ([file]) => {
    let text = '';
    for await (const piece of readText({ file })) {
      if ((text += piece).length > limits.bodyBytes)
        throw refusal(`A configuration holds at most ${limits.bodyBytes / 2 ** 20} MB.`);
    }
    try {
      return JSON.parse(text) as unknown;
    } catch (error) {
      throw refusal(`${file.name} is not JSON: ${messageOf(error)}`);
    }
  });
}

function describe({ createsDataset, changes, kept }: ConfigurationPlan, dataset: string): string {
  const lines = changes.flatMap(({ part, action, removedLines, addedLines, overwritesEdit }) => [
    `${action} ${part}${overwritesEdit ? ' (overwrites a newer edit)' : ''}`,
    ...removedLines.map((line) => `  - ${line}`),
    ...addedLines.map((line) => `  + ${line}`),
  ]);
  if (createsDataset) lines.unshift(`create the dataset ${dataset}`);
  if (lines.length === 0) lines.push('No difference.');
  if (kept.length > 0) lines.push(`Not in the file, and kept: ${kept.join(', ')}.`);
  return lines.join('\n');
}

async function agrees(): Promise<boolean> {
  if (!process.stdin.isTTY) return false;
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question('Make these changes? [y/N] ').catch(() => '');
  terminal.close();
  return /^y(es)?$/i.test(answer.trim());
}
