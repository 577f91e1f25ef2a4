import { Command } from 'commander';

/** Splits an option's value at its commas. The option may also be given more than once. */
export function commaList(value: string, earlier: string[] = []): string[] {
  return [...earlier, ...value.split(',')];
}

/** A command that reads a file into a dataset, with the options that say how any file is read. */
export function fileCommand(name: string): Command {
  return new Command(name)
    .argument('<file>', 'a CSV or TSV file, plain or gzipped')
    .requiredOption('--dataset <name>', 'the dataset to import into')
    .option('--ignore <columns>', 'columns to leave out, by name or position, with commas between', commaList)
    .option('--columns <names>', 'the names of the columns, for a file with no header', commaList)
    .option('--encoding <name>', 'such as windows-1252 or utf-16le (default: utf-8)');
}
