import { foldName } from '../imports/reading/foldName.js';

/** A name for a column of the export's own, where a domain or an attribute may have the plain one. */
export function unusedName(name: string, prefix: string, taken: string[]): string {
  return taken.some((other) => foldName(other) === foldName(name))
    ? unusedName(`${prefix}_${name}`, prefix, taken)
    : name;
}
