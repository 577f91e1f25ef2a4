import { LRUCache } from 'lru-cache';

const cacheBytes = 64 * 2 ** 20;
/** A parsed token, with its share of the syntax tree. */
const tokenBytes = 400;

/** Keeps what is known of recent queries within a bound on memory. A parsed query holds on to all of its text. */
export function cacheOfQueries<Value extends object>(
  textOf: (value: Value, key: string) => string,
): LRUCache<string, Value> {
  return new LRUCache({
    maxSize: cacheBytes,
    // Real queries have a token in about four characters, and none has more than one in each.
    sizeCalculation: (value, key) => 1000 + (textOf(value, key).length * tokenBytes) / 4,
  });
}
