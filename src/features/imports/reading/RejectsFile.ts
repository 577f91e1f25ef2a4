import { type FileHandle, open, rm, stat } from 'node:fs/promises';
import { explainFileError } from '../../../platform/errors/explainFileError.js';
import { csvLine } from '../../exports/csvLine.js';
import { refusal } from '../refusal.js';
import type { BadRow } from './BadRows.js';
import type { InputFile } from './InputFile.js';
import { placeOf } from './placeOf.js';
import { rejectColumns } from './rejectColumns.js';
import type { Table } from './Table.js';

/** The skipped rows as CSV, each behind its line and its fault. The file is made when the first one comes. */
export class RejectsFile {
  /** Null until then. */
  path: string | null = null;
  private handle: FileHandle | undefined;
  private pending = '';

  /** Without a path, it is named after the first input, in the working folder, and replaces no file. */
  constructor(
    private readonly table: Table,
    private readonly inputs: InputFile[],
    private readonly given?: string,
  ) {}

  add({ line: position, column, cause }: BadRow, cells: string[]): void {
    const { file, line } = placeOf(position, this.table.fileNames);
    const reason = column === undefined ? cause : `${column}: ${cause}`;
    this.pending += csvLine([file === null ? line : `${file}:${line}`, reason, ...cells]);
  }

  async flush(): Promise<void> {
    if (this.pending === '') return;
    try {
      this.handle ??= await this.create();
      await this.handle.appendFile(this.pending);
    } catch (error) {
      throw explainFileError(
        error,
        'write',
        this.given ?? 'the rejects here (--rejects names another place)',
      );
    }
    this.pending = '';
  }

  /** After an import that failed, no row was skipped, so the file goes. */
  async close(keep: boolean): Promise<void> {
    const isFile = (await this.handle?.stat())?.isFile();
    await this.handle?.close();
    if (!keep && isFile) await rm(this.path!, { force: true });
  }

  private async create(): Promise<FileHandle> {
    this.pending = csvLine([...rejectColumns, ...this.table.columns]) + this.pending;
    if (this.given !== undefined) {
      await this.checkIsNoInput(this.given);
      return open((this.path = this.given), 'w');
    }
    const stem = this.inputs[0].name.replace(/(\.\w+)?(\.gz)?$/, '').replace(/[\s/\\]/g, '-');
    for (let number = 1; ; number++) {
      try {
        return await open((this.path = `${stem}.rejects${number > 1 ? `-${number}` : ''}.csv`), 'wx');
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
      }
    }
  }

  private async checkIsNoInput(path: string): Promise<void> {
    const target = await stat(path).catch(() => null);
    for (const { handle } of target ? this.inputs : []) {
      const { dev, ino } = await handle.stat();
      if (dev === target!.dev && ino === target!.ino)
        throw refusal('--rejects names a file that is being read.', 'rejects');
    }
  }
}
