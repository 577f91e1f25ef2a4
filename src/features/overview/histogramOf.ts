import type { Histogram } from '../../engine/statistics/histogram.js';
import type { Domain } from '../datasets/Domain.js';
import { numberIn } from '../datasets/numberIn.js';
import type { Replica } from '../live/Replica.js';
import { censusOf } from './censusOf.js';
import { inSlices } from './inSlices.js';

/** Of the values that spell a number. Null if none does. */
export async function histogramOf(
  replica: Replica,
  domain: Domain,
  bins: number,
): Promise<(Histogram & { otherValueCount: number }) | null> {
  const { dictionary, codes, eventCounts } = await censusOf(replica, domain);
  const [numbers, counts] = [new Float64Array(codes.length), new Int32Array(codes.length)];
  let length = 0;
  await inSlices(codes.length, (index) => {
    numbers[length] = numberIn(dictionary.keys[codes[index]]);
    if (Number.isFinite(numbers[length])) counts[length++] = eventCounts[index];
  });
  if (length === 0) return null;
  const histogram = await replica.compute.build(
    length,
    'histogram',
    numbers.slice(0, length),
    counts.slice(0, length),
    bins,
  );
  return { ...histogram, otherValueCount: codes.length - length };
}
