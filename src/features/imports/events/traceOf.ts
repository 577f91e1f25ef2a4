import type { ImportTrace, TracedImport } from '../ImportRecord.js';
import type { ScannedLog } from './scanLog.js';
import { shapeOf } from './shapeOf.js';

/** Also tells which of the files have timeless rows that are stored already, or come earlier in this import. */
export function traceOf(
  log: ScannedLog,
  { earlier, fileDigests }: { earlier: TracedImport[]; fileDigests: string[] },
): { trace: ImportTrace; repeatedFiles: Set<number> } {
  const { append, replace } = log.reading.options;
  const replacedAll = replace === 'all';
  const stored = new Set<string>();
  for (const { trace } of replacedAll ? [] : earlier) {
    for (const digest of trace.rowDigests) stored.add(digest);
    if (trace.replacedAll) break;
  }
  const rowDigests: string[] = [];
  const repeatedFiles = new Set<number>();
  for (const [file, digest] of log.digests) {
    if (stored.has(digest) || rowDigests.includes(digest)) repeatedFiles.add(file);
    else rowDigests.push(digest);
  }
  return {
    trace: { shape: shapeOf(log), fileDigests, rowDigests, appended: !!append, replacedAll },
    repeatedFiles,
  };
}
