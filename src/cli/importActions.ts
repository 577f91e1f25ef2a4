import type { CatalogueImportOptions } from '../features/imports/catalogue/CatalogueImport.js';
import type { EventImportOptions } from '../features/imports/events/EventImport.js';
import { importCatalogue } from '../features/imports/importCatalogue.js';
import { importEvents } from '../features/imports/importEvents.js';
import type { ImportPreview } from '../features/imports/ImportPreview.js';
import { previewCatalogue } from '../features/imports/previewCatalogue.js';
import { previewEvents } from '../features/imports/previewEvents.js';
import { refusal } from '../features/imports/refusal.js';
import type { Database } from '../platform/database/Database.js';
import { MeanderError } from '../platform/errors/MeanderError.js';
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
export type EventFlags = EventImportOptions &
  Flags & { catalogue?: string; catalogueColumns?: string[]; catalogueEncoding?: string };

export const importActions = {
  events: (files: string[], { catalogue, ...flags }: EventFlags): Promise<void> =>
    withDatabase(async (db) => {
      const {
        dataset,
        catalogueColumns: columns,
        catalogueEncoding: encoding,
        skipBadRows,
        acceptHeader,
        fresh,
        dryRun,
        sample,
        json,
      } = flags;
      if (catalogue === undefined) {
        if (columns) throw refusal('--catalogue-columns needs --catalogue.');
        if (encoding) throw refusal('--catalogue-encoding needs --catalogue.');
        return runEvents(db, files, flags);
      }
      if (catalogue === '-') throw refusal('--catalogue takes the path of a file.');
      const own = { dataset, columns, encoding, skipBadRows, acceptHeader, fresh, dryRun, sample, json };
      // The log names the domains, so it goes first, but not if the catalogue is bound to fail.
      if (!dryRun) await checkCatalogue(db, catalogue, own).catch(blame(catalogue));
      await runEvents(db, files, flags);
      await runCatalogue(db, [catalogue], own).catch(blame(catalogue));
    }),

  catalogue: (files: string[], flags: CatalogueFlags): Promise<void> =>
    withDatabase((db) => runCatalogue(db, files, flags)),
};

async function checkCatalogue(db: Database, file: string, flags: CatalogueFlags): Promise<void> {
  const { error } = await previewCatalogue(db, file, flags);
  if (error && error.option !== 'key') throw refusal(error.message);
}

/** Names the catalogue in its errors, and its own flags in place of the log's. Quoted text is the file's. */
function blame(catalogue: string): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof MeanderError)) throw error;
    const message = error.message.replace(/"[^"]*"|--(encoding|columns)\b/g, (found, flag?: string) =>
      flag ? `--catalogue-${flag}` : found,
    );
    throw new MeanderError(error.code, `${catalogue}: ${message}`, error.field);
  };
}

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
