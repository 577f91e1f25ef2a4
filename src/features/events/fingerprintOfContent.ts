import { hash } from 'node:crypto';
import type { EventFact } from '../changes/Change.js';
import { earliestTime } from './earliestTime.js';

const hexOfByte = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, '0'));
const hexOf24Bits = (bits: number): string =>
  hexOfByte[bits >> 16] + hexOfByte[(bits >> 8) & 255] + hexOfByte[bits & 255];

/**
 * The fingerprint of an event without an id, as 32 hex digits. It starts with the time, so that a log's events go to
 * neighbouring pages of the index. The entity ids must be ascending, and the time in whole milliseconds.
 */
export function fingerprintOfContent([entityIds, time, weight, typeId, rating]: EventFact): string {
  // In steps of 2 ms, the years 1 to 9999 fit 48 bits. 0 stands for no time.
  const step = time === null ? 0 : Math.floor((time - earliestTime) / 2) + 1;
  const digest = hash('sha256', `${entityIds.join()} ${time} ${weight} ${typeId} ${rating}`);
  return hexOf24Bits(Math.floor(step / 2 ** 24)) + hexOf24Bits(step % 2 ** 24) + digest.slice(0, 20);
}
