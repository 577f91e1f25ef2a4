import { limits as general } from '../../platform/limits.js';

export const limits = {
  ...general,
  fileColumns: 1000,
  filesPerImport: 1000,
  /** Of one file, unpacked. Past the allowance, it also unpacks to at most the ratio times its size. */
  fileBytes: 32 * 2 ** 30,
  unpackAllowance: 32 * 2 ** 20,
  unpackRatio: 200,
  /** Of a workbook, or one row group of a Parquet file. Each is held in memory. */
  unpackedInMemory: 400 * 2 ** 20,
  cellsInMemory: 25_000_000,
} as const;
