import type { CatalogueImportOptions } from '../../imports/catalogue/CatalogueImport.js';
import type { EventImportOptions } from '../../imports/events/EventImport.js';

/** A server chooses where rejected rows go. */
type Given<Options> = { [Name in keyof Omit<Options, 'dataset' | 'rejects'>]?: Options[Name] | null };

/** An import of an upload, as a caller asks for it. Without `catalogue`, the file is an event log. */
export interface ImportRequest {
  upload: string;
  events?: Given<EventImportOptions> | null;
  catalogue?: Given<CatalogueImportOptions> | null;
}

export interface ImportPlan {
  kind: 'IMPORT_EVENTS' | 'IMPORT_CATALOGUE';
  options: EventImportOptions & CatalogueImportOptions;
}
