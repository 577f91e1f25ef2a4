import type { Database } from '../../platform/database/Database.js';
import { MeanderError } from '../../platform/errors/MeanderError.js';
import type { Caller } from '../keys/Caller.js';
import { fileStore } from './fileStore.js';
import type { StoredFile } from './StoredFile.js';

/** Only the key that uploaded a file can use it. */
export async function requireUpload(
  db: Database,
  { keyId }: Pick<Caller, 'keyId'>,
  dataset: string,
  id: string,
): Promise<StoredFile> {
  const file = await fileStore.find(db, id);
  if (file?.jobId === null && file.dataset === dataset && file.keyId === keyId) return file;
  const message =
    'This dataset has no such upload. Uploads are deleted once imported, after an hour, and when an entity is erased. Upload the file again.';
  throw new MeanderError('NOT_FOUND', message, ['input', 'upload']);
}
