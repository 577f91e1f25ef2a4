import { randomBytes } from 'node:crypto';
import { digestOf } from './digestOf.js';

/** A new secret, with the two things about it that are stored. */
export function generateSecret(): { secret: string; digest: string; prefix: string } {
  const secret = `mdr_${randomBytes(32).toString('base64url')}`;
  return { secret, digest: digestOf(secret), prefix: secret.slice(0, 10) };
}
