export type NumberArray = Int32Array | Float32Array | Float64Array;

interface ArrayType<T extends NumberArray> {
  new (buffer: SharedArrayBuffer): T;
  BYTES_PER_ELEMENT: number;
}

const ballast = new WeakMap<SharedArrayBuffer, Uint8Array>();

/** A zeroed array that threads share. Pages that are never written take no memory. */
export function sharedArray(type: Int32ArrayConstructor, length: number): Int32Array;
export function sharedArray(type: Float32ArrayConstructor, length: number): Float32Array;
export function sharedArray(type: Float64ArrayConstructor, length: number): Float64Array;
export function sharedArray<T extends NumberArray>(type: ArrayType<T>, length: number): T {
  const bytes = length * type.BYTES_PER_ELEMENT;
  // Node would silently cut it short on its way to a thread.
  if (bytes >= 2 ** 32) throw new RangeError('A shared array must be smaller than 4 GiB.');
  return new type(weigh(new SharedArrayBuffer(bytes)));
}

/**
 * V8 does not count shared memory when it decides to collect garbage, so dead graphs would pile up by the gigabyte.
 * An ordinary buffer of the same size and lifetime is counted, and is never written.
 */
export function weigh(buffer: SharedArrayBuffer): SharedArrayBuffer {
  if (!ballast.has(buffer)) ballast.set(buffer, Buffer.allocUnsafeSlow(Math.min(buffer.byteLength, 2 ** 27)));
  return buffer;
}
