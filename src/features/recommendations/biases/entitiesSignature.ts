import { hash } from 'node:crypto';
import type { Bias } from '../../biases/Bias.js';

const signatures = new WeakMap<Bias, string>();

/** Equal for biases with the same entities and weights, whether saved or inline. */
export function entitiesSignature(bias: Bias): string {
  let signature = signatures.get(bias);
  if (signature === undefined)
    signatures.set(bias, (signature = hash('sha256', JSON.stringify(bias.entities))));
  return signature;
}
