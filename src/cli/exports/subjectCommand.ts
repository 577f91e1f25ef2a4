import { Command, Option } from 'commander';
import { rowFormats } from '../../features/exports/RowFormat.js';
import type { RowDestination } from '../../features/exports/writeRows.js';

export type SubjectOptions = RowDestination & { dataset: string };

/** One thing that `meander export` can write. A subject made of rows takes `--format`. */
export function subjectCommand(name: string, { hasRows }: { hasRows: boolean }): Command {
  const command = new Command(name)
    .requiredOption('--dataset <name>', 'the dataset')
    .option('-o, --output <file>', 'gzipped if it ends in .gz (default: standard output)');
  const format = new Option('--format <format>', 'default: jsonl for a file named so, else csv').choices(
    rowFormats,
  );
  return hasRows ? command.addOption(format) : command;
}
