import { type NumberArray, sharedArray } from './sharedArray.js';

/** The array itself if it holds `length` values, or else a larger shared copy. Holders of the old one keep it. */
export function withRoom<T extends NumberArray>(array: T, length: number): T {
  if (length <= array.length) return array;
  const type = array.constructor as Float64ArrayConstructor;
  const larger = sharedArray(type, Math.max(length, Math.ceil(array.length * 1.5), 64));
  larger.set(array);
  return larger as T;
}
