import { limits } from '../../platform/limits.js';

const word = /\p{Lu}?[\p{Ll}\p{M}]+|\p{Lu}+(?!\p{Ll})|\p{N}+|[^]/gu;
const extensions = /(\.(csv|tsv|txt|dat|json|jsonl|ndjson|xlsx|parquet|gz))*$/i;

/**
 * The keys that a file name or a message may name: each run of whole words and numbers. `customer17.csv` may name 17,
 * but neither 1 nor csv.
 */
export function possibleKeysIn(text: string): string[] {
  const edges = [...Array.from(text.matchAll(word), ({ index }) => index), text.length];
  const stemLength = text.search(extensions);
  return edges
    .filter((start) => start < stemLength)
    .flatMap((start) =>
      edges
        .filter((end) => end > start && end - start <= 2 * limits.keyLength)
        .map((end) => text.slice(start, end)),
    );
}
