import { hash } from 'node:crypto';

/** The fingerprint of an event that has an id, as 32 hex digits. Such an event is stored with `copy` 0. */
export function fingerprintOfId(id: string): string {
  return hash('sha256', id).slice(0, 32);
}
