import type { Place } from './placeOf.js';

export function describePlace({ file, line }: Place): string {
  return file === null ? `Line ${line}` : `Line ${line} of ${file}`;
}
