import { Piscina } from 'piscina';
import type { Model } from '../../recommendations/Model.js';
import { rankBatch, type RankedBatch, type RankingOrder } from './rankBatch.js';
import { ReplicaImage } from './ReplicaImage.js';
import type { TwinData } from './twinThread.js';

/** A twin pays for its start only when it has this many entities to rank. */
const KEYS_PER_TWIN = 5000;
/** A twin's log and dictionaries, beside its graph. */
const TWIN_BYTES = { perEvent: 48, perEntity: 200 };

export interface Ranker {
  /** How many entities to give it at once, and how many such batches to keep under way. */
  batchSize: number;
  batchesAhead: number;
  rank(keys: string[]): Promise<RankedBatch>;
  close(): Promise<void>;
}

/**
 * Keeps every thread of a freshly loaded replica busy. A walk that takes a pass over the graph goes to a thread by
 * itself. With an inverse the walk is the lesser part of a ranking, so threads rank whole batches, each on a twin.
 */
export async function openRanker(model: Model, order: RankingOrder, keyCount: number): Promise<Ranker> {
  const { replica, spec } = model;
  const { threads, memory } = replica.compute;
  const { walker, writer } = await model.graph.latest();
  const inverse =
    spec.settings.method === 'WALK'
      ? await walker.prepareFor(keyCount, writer.graph, spec.settings.damping)
      : null;

  const entityCount = replica.catalogue.columns.reduce((sum, column) => sum + column.size, 0);
  const bytes = writer.bytes + TWIN_BYTES.perEvent * replica.events.size + TWIN_BYTES.perEntity * entityCount;
  const twins = Math.floor(Math.min(threads, keyCount / KEYS_PER_TWIN, memory.bytes / bytes - 1));
  if (!inverse || twins < 2) {
    return {
      batchSize: 16 * Math.max(1, threads),
      batchesAhead: 2,
      rank: (keys) => rankBatch(model, order, keys),
      close: () => Promise.resolve(),
    };
  }
  const pool = new Piscina<string[], RankedBatch>({
    filename: new URL('./twinThread.js', import.meta.url).href,
    minThreads: twins,
    maxThreads: twins,
    recordTiming: false,
    workerData: { image: ReplicaImage.of(replica), spec, inverse, order } satisfies TwinData,
  });
  // A thread that dies fails its batch, but unheard its error would end the process first.
  pool.on('error', () => {});
  return {
    batchSize: 500,
    batchesAhead: 3 * twins,
    rank: (keys) => pool.run(keys),
    close: () => pool.destroy(),
  };
}
