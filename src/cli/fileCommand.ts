import { Command, InvalidArgumentError, Option } from 'commander';
import { decimalMarks } from '../features/imports/cells/numberFormats.js';

/** Splits an option's value at its commas. The option may also be given more than once. */
export function commaList(value: string, earlier: string[] = []): string[] {
  return [...earlier, ...value.split(',')];
}

/** A command that reads files into a dataset, with the options that say how any file is read. */
export function fileCommand(name: string): Command {
  return new Command(name)
    .argument('<file...>', 'CSV, TSV, JSON, Excel or Parquet, plain or gzipped; - for standard input')
    .requiredOption('--dataset <name>', 'the dataset to import into')
    .option('--ignore <columns>', 'columns to leave out, by name or position, with commas between', commaList)
    .option(
      '--where <condition>',
      "keep only rows such as 'Quantity>0'; may be repeated",
      (text, earlier: string[] = []) => [...earlier, text],
    )
    .option('--columns <names>', 'the names of the columns, for a file with no header', commaList)
    .option('--encoding <name>', 'such as windows-1252 or utf-16le (default: utf-8)')
    .option('--delimiter <text>', 'such as ";" or tab (default: told from the file)')
    .option('--sheet <name>', 'of a workbook (default: the first)')
    .addOption(new Option('--decimal <mark>', 'where the file does not settle it').choices(decimalMarks))
    .option('--skip-bad-rows', 'load the other rows, and write the bad ones to a file')
    .addOption(
      new Option('--rejects <file>', 'that file (default: FILE.rejects.csv, here)').implies({
        skipBadRows: true,
      }),
    )
    .option('--dry-run', 'show how the file is read, and import nothing')
    .addOption(
      new Option('--sample <rows>', 'a dry run of only the first rows')
        .argParser(parseCount)
        .implies({ dryRun: true }),
    )
    .option('--accept-header', 'go on although the header differs from the remembered one')
    .option('--fresh', 'use none of the options that the dataset remembers')
    .option('--json', 'print JSON in place of a summary');
}

function parseCount(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number from 1.');
}
