import type { Database } from '../../platform/database/Database.js';
import { MeanderError } from '../../platform/errors/MeanderError.js';
import { limits } from '../../platform/limits.js';
import { checkName } from '../checks/checkName.js';
import { isStorable } from '../checks/isStorable.js';
import { requireImportAccess } from '../jobs/imports/requireImportAccess.js';
import type { Caller } from '../keys/Caller.js';
import { fileStore } from './fileStore.js';
import type { StoredFile } from './StoredFile.js';

export interface Upload {
  dataset: string;
  name: string;
  /** Lets a file that is too large be refused before it is read. */
  announcedSize: number;
  content: AsyncIterable<Buffer>;
}

/** Keeps a file until it is imported. */
export async function receiveUpload(
  db: Database,
  caller: Caller,
  { dataset, name, announcedSize, content }: Upload,
  maxBytes: number = limits.uploadBytes,
): Promise<StoredFile> {
  checkName(dataset, ['dataset']);
  await requireImportAccess(db, caller, dataset);
  if (!isStorable(name) || /^\.{0,2}$|[/\\]/.test(name) || Buffer.byteLength(name) > limits.fileNameBytes) {
    const message = `A file's name is text of 1 to ${limits.fileNameBytes} bytes, without its folder.`;
    throw new MeanderError('BAD_USER_INPUT', message, ['name']);
  }

  function checkSize(size: number): void {
    if (size <= maxBytes) return;
    const message = `An upload holds at most ${maxBytes / 2 ** 20} MiB. Compress the file with gzip, or use "meander import".`;
    throw new MeanderError('LIMIT_EXCEEDED', message);
  }
  async function* limited(): AsyncGenerator<Buffer> {
    let size = 0;
    try {
      for await (const piece of content) {
        checkSize((size += piece.length));
        yield piece;
      }
    } catch (error) {
      throw error instanceof MeanderError
        ? error
        : new MeanderError('BAD_USER_INPUT', 'The upload was cut short.');
    }
  }
  checkSize(announcedSize);
  const { keyId } = caller;
  await fileStore.trimUploads(db, dataset, keyId, limits.waitingUploads - 1);
  return fileStore.write(db, { dataset, name, jobId: null, keyId }, limited());
}
