import { type AsyncBuffer, type Compressors, type RowGroup, type SchemaTree } from 'hyparquet';
import { parquetMetadataAsync, parquetScan, parquetSchema } from 'hyparquet';
import { compressors } from 'hyparquet-compressors';
import { MeanderError } from '../../../platform/errors/MeanderError.js';
import { limits } from '../../../platform/limits.js';
import { checkUnpackedSize } from '../reading/checkUnpackedSize.js';
import type { InputFile } from '../reading/InputFile.js';
import type { Row } from '../reading/Table.js';
import { checkColumnCount } from './checkColumnCount.js';
import { inBatches } from './inBatches.js';
import { parquetFields } from './parquetFields.js';
import type { Records, Source } from './Records.js';
import { whenDamaged } from './whenDamaged.js';

const strict = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
const parsers = { stringFromBytes: (bytes: Uint8Array) => bytes && strict.decode(bytes) };

/** Holds one row group in memory at a time. A row's line is its number. */
export async function openParquet({ file: input, signal }: Source): Promise<Records> {
  const damaged = whenDamaged('The Parquet file', signal);
  const file = bufferOf(input);
  const metadata = await parquetMetadataAsync(file).catch(damaged);
  metadata.row_groups.forEach(checkGroup);
  // pandas saves the index of a filtered frame as a column.
  const trees: SchemaTree[] = parquetSchema(metadata).children.filter(
    ({ element }) => !/^__index_level_\d+__$/.test(element.name),
  );
  const fields = trees.flatMap((tree, column) => parquetFields(tree).map((field) => ({ ...field, column })));
  checkColumnCount(fields.length);

  async function readGroup(rowStart: number, rowEnd: number): Promise<ArrayLike<unknown>[]> {
    const scan = await parquetScan({ file, metadata, parsers, compressors: metered() });
    const columns = [];
    for (const { element } of trees)
      columns.push(await scan.readColumn({ column: element.name, rowStart, rowEnd }));
    return columns;
  }
  return {
    layout: { format: 'parquet' },
    columns: fields.map(({ name }) => name),
    async *read(onProgress) {
      let start = 0;
      for (const group of metadata.row_groups) {
        const count = Number(group.num_rows);
        const columns = count > 0 ? await readGroup(start, start + count).catch(damaged) : [];
        const rowAt = (index: number): Row => {
          const row: Row = { line: start + index + 1, cells: [] };
          for (const { column, addTo } of fields) addTo(row, columns[column][index]);
          return row;
        };
        for await (const rows of inBatches(count, rowAt, signal)) {
          yield rows;
          onProgress?.(rows.at(-1)!.line / Number(metadata.num_rows));
        }
        start += count;
      }
    },
  };
}

function bufferOf({ handle, size }: InputFile): AsyncBuffer {
  return {
    byteLength: size,
    async slice(start, end = size) {
      checkUnpackedSize(end - start, size, limits.unpackedInMemory);
      const bytes = new Uint8Array(end - start);
      await handle.read(bytes, 0, bytes.length, start);
      return bytes.buffer;
    },
  };
}

function checkGroup({ columns }: RowGroup): void {
  const total = (field: 'num_values' | 'total_uncompressed_size'): number =>
    columns.reduce((sum, { meta_data }) => sum + Number(meta_data?.[field] ?? 0), 0);
  checkSize(total('total_uncompressed_size'), total('num_values'));
}

function checkSize(bytes: number, values: number): void {
  if (bytes <= limits.unpackedInMemory && values <= limits.cellsInMemory) return;
  const most = `${limits.cellsInMemory.toLocaleString('en')} values and ${limits.unpackedInMemory / 2 ** 20} MB`;
  const message = `A Parquet row group unpacks to at most ${most}. Write the file with smaller row groups.`;
  throw new MeanderError('LIMIT_EXCEEDED', message);
}

/** The pages of a group need not agree with what the footer says of it. */
function metered(): Compressors {
  let bytes = 0;
  return Object.fromEntries(
    Object.entries(compressors).map(([codec, unpack]) => [
      codec,
      (input: Uint8Array, length: number) => (checkSize((bytes += length), 0), unpack(input, length)),
    ]),
  );
}
