import { createHash } from 'node:crypto';
import { StringDecoder } from 'node:string_decoder';
import type { Database } from '../../platform/database/Database.js';
import { type Destination, writeText } from '../exports/writeText.js';
import { backupStore } from './backupStore.js';

/**
 * Writes one snapshot of every table, for `restoreDatabase`: a line of JSON that describes them, each table's rows
 * ended by `\.`, and a digest of all that, by which a damaged file is known.
 */
export function exportDatabase(db: Database, destination: Destination): ReturnType<typeof backupStore.count> {
  return backupStore.inSnapshot(db, async (sql) => {
    const tables = await backupStore.tables(sql);
    const [migrations, sequences] = [
      await backupStore.migrations(sql),
      await backupStore.sequences(sql, tables),
    ];
    async function* contents(): AsyncGenerator<string> {
      yield `${JSON.stringify({ meanderDatabase: 1, migrations, tables, sequences })}\n`;
      for (const table of tables) {
        const decoder = new StringDecoder();
        for await (const bytes of await backupStore.read(sql, table)) yield decoder.write(bytes);
        yield '\\.\n';
      }
    }
    async function* signed(): AsyncGenerator<string> {
      const hash = createHash('sha256');
      for await (const text of contents()) {
        hash.update(text);
        yield text;
      }
      yield `${hash.digest('hex')}\n`;
    }
    await writeText(signed(), destination);
    return backupStore.count(sql);
  });
}
