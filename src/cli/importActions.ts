import type { CatalogueImportOptions } from '../features/imports/catalogue/CatalogueImport.js';
import type { EventImportOptions } from '../features/imports/events/EventImport.js';
import { importCatalogue } from '../features/imports/importCatalogue.js';
import { importEvents } from '../features/imports/importEvents.js';
import type { ImportPreview } from '../features/imports/ImportPreview.js';
import { previewCatalogue } from '../features/imports/previewCatalogue.js';
import { previewEvents } from '../features/imports/previewEvents.js';
import { refusal } from '../features/imports/refusal.js';
import type { Database } from '../platform/database/Database.js';
import { describeCatalogue } from './describeCatalogue.js';
import { describeImport } from './describeImport.js';
import { describePreview } from './describePreview.js';
import { withDatabase } from './withDatabase.js';
import { withProgress } from './withProgress.js';

interface Flags {
  dryRun?: boolean;
  sample?: number;
  json?: boolean;
}
export type CatalogueFlags = CatalogueImportOptions & Flags;
export type EventFlags = EventImportOptions & Flags & { catalogue?: string; catalogueColumns?: string[] };

export const importActions = {
  events: (files: string[], { catalogue, ...flags }: EventFlags): Promise<void> =>
    withDatabase(async (db) => {
      const {
        dataset,
        catalogueColumns: columns,
        encoding,
        skipBadRows,
        acceptHeader,
        fresh,
        dryRun,
        sample,
        json,
      } = flags;
      if (catalogue === undefined) {
        if (columns) throw refusal('--catalogue-columns needs --catalogue.');
        return runEvents(db, files, flags);
      }
      if (catalogue === '-') throw refusal('--catalogue takes the path of a file.');
      const own = { dataset, columns, encoding, skipBadRows, acceptHeader, fresh, dryRun, sample, json };
      // The log names the domains, so it goes first, but not if the catalogue is bound to fail.
      const { error } = dryRun ? { error: null } : await previewCatalogue(db, catalogue, own);
      if (error && error.option !== 'key') throw refusal(`${catalogue}: ${error.message}`);
      await runEvents(db, files, flags);
      await runCatalogue(db, [catalogue], own);
    }),

  catalogue: (files: string[], flags: CatalogueFlags): Promise<void> =>
    withDatabase((db) => runCatalogue(db, files, flags)),
};

async function runEvents(db: Database, files: string[], flags: EventImportOptions & Flags): Promise<void> {
  const options = { ...flags, sampleSize: flags.sample };
  if (flags.dryRun)
    return printPreview(await withProgress((control) => previewEvents(db, files, options, control)), flags);
  print(await withProgress((control) => importEvents(db, files, flags, control)), describeImport, flags);
}

async function runCatalogue(db: Database, files: string[], flags: CatalogueFlags): Promise<void> {
  const options = { ...flags, sampleSize: flags.sample };
  if (flags.dryRun)
    return printPreview(
      await withProgress((control) => previewCatalogue(db, files, options, control)),
      flags,
    );
  print(
    await withProgress((control) => importCatalogue(db, files, flags, control)),
    describeCatalogue,
    flags,
  );
}

function printPreview(preview: ImportPreview, flags: Flags): void {
  print(preview, describePreview, flags);
  if (preview.error) throw refusal(preview.error.message);
}

function print<Result>(result: Result, describe: (result: Result) => string, { json }: Flags): void {
  console.log(json ? JSON.stringify(result) : describe(result));
}
