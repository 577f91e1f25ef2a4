import { isDeepStrictEqual } from 'node:util';
import { MeanderError } from '../../../platform/errors/MeanderError.js';
import type { ImportTrace, TracedImport } from '../ImportRecord.js';
import type { StagingStore } from '../store/StagingStore.js';
import type { Named } from './reserveNames.js';
import type { ScannedLog } from './scanLog.js';
import type { LogShape } from './shapeOf.js';

/** Where times cannot be compared, two logs are one if this share of either's rows has a twin in the other. */
const sameLogShare = 0.9;

/**
 * A row is recognised by the event that it becomes, so a log that is read in another way would be added again. This
 * looks for twins: a new row and a stored event of another shape that agree in all the domains that both have.
 */
export async function refuseDoubles(
  staging: StagingStore,
  { span }: ScannedLog,
  domains: Named[],
  { shape, fileDigests }: ImportTrace,
  earlier: TracedImport[],
): Promise<void> {
  const shapes = [
    ...new Map(earlier.map(({ trace }) => [JSON.stringify(trace.shape), trace.shape])).values(),
  ];
  for (const other of shapes) {
    if (isDeepStrictEqual(other, shape) || wereToldApart(shape, other, earlier)) continue;
    const byTime = haveOneClock(shape, other);
    const imports = earlier.filter(({ trace }) => isDeepStrictEqual(trace.shape, other));
    const suspects = imports.filter(
      ({ firstTime, lastTime }) =>
        !byTime || (span && firstTime && +firstTime <= span.last && +lastTime! >= span.first),
    );
    const sameFile = imports.find(({ trace }) =>
      trace.fileDigests.some((digest) => fileDigests.includes(digest)),
    );
    if (!sameFile && suspects.length === 0) continue;

    const shared = domains.filter(({ name }) => other.domains.includes(name)).map(({ id }) => id);
    const importIds = (sameFile ? imports : suspects).map(({ id }) => id);
    const { newCount, storedCount, twinCount, importId } = await staging.countTwins(
      importIds,
      shared,
      byTime,
    );
    const isDouble = byTime
      ? twinCount > 0
      : twinCount > 0 && twinCount >= sameLogShare * Math.min(newCount, storedCount);
    if (isDouble)
      throw doubled(
        twinCount,
        imports.find(({ id }) => id === importId)!,
        byTime,
      );
    if (sameFile && newCount > 0 && storedCount > 0) throw doubled(newCount, sameFile, false);
  }
}

function haveOneClock({ clock: a }: LogShape, { clock: b }: LogShape): boolean {
  return a !== null && b !== null && a.zone === b.zone && (a.order ?? b.order) === (b.order ?? a.order);
}

/** `--append` need be given only once for two kinds of file. */
function wereToldApart(shape: LogShape, other: LogShape, earlier: TracedImport[]): boolean {
  const has = (record: TracedImport, wanted: LogShape): boolean =>
    isDeepStrictEqual(record.trace.shape, wanted);
  const follows = (later: LogShape, first: LogShape): boolean =>
    earlier.some(
      (a) => a.trace.appended && has(a, later) && earlier.some((b) => b.id < a.id && has(b, first)),
    );
  return follows(shape, other) || follows(other, shape);
}

function doubled(count: number, { id, fileNames }: TracedImport, byTime: boolean): MeanderError {
  const rows = count === 1 ? '1 row seems' : `${count.toLocaleString('en')} rows seem`;
  const message =
    `${rows} to be stored already, by import ${id} (${fileNames[0]}), which had other columns or options. ` +
    `They would count twice, so nothing was imported.\n` +
    `Pass --replace ${byTime ? 'file to replace the events in this file’s time span' : 'all to replace every event'}, ` +
    `or undo that import first. If these really are other events, pass --append.`;
  return new MeanderError('CONFLICT', message, ['append']);
}
