import { hash } from 'node:crypto';

/** A generated secret has 256 random bits, so a slow, salted hash would add nothing but time. */
export function digestOf(secret: string): string {
  return hash('sha256', secret);
}
