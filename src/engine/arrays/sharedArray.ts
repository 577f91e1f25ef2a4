export type NumberArray = Int32Array | Float32Array | Float64Array;

interface ArrayType<T extends NumberArray> {
  new (buffer: SharedArrayBuffer): T;
  BYTES_PER_ELEMENT: number;
}

/** A zeroed array that threads share. Pages that are never written take no memory. */
export function sharedArray(type: Int32ArrayConstructor, length: number): Int32Array;
export function sharedArray(type: Float32ArrayConstructor, length: number): Float32Array;
export function sharedArray(type: Float64ArrayConstructor, length: number): Float64Array;
export function sharedArray<T extends NumberArray>(type: ArrayType<T>, length: number): T {
  return new type(new SharedArrayBuffer(length * type.BYTES_PER_ELEMENT));
}
