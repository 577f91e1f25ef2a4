import type { ImportOptions } from './ImportOptions.js';
import type { Reading } from './Reading.js';

/** What was passed over in opening the files. */
export function readingWarnings({ table, options, warnings }: Reading<ImportOptions>): string[] {
  const { sheet, sheets = [] } = table.layout;
  const titles = table.titles.map((title) => JSON.stringify(title.slice(0, 60))).join(', ');
  return [
    ...warnings,
    ...(titles ? [`Passed over above the header: ${titles}.`] : []),
    ...(sheets.length > 1 && options.sheet === undefined
      ? [
          `Only the sheet "${sheet}" was read. --sheet names another: ${sheets.filter((name) => name !== sheet).join(', ')}.`,
        ]
      : []),
  ];
}
