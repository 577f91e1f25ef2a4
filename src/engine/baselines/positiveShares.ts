import { UNREACHED } from '../walk/Walk.js';

/**
 * Turns predictions on any scale, in place, into shares of the positive ones, and the rest into UNREACHED. Like a
 * walk's scores, they can then be boosted, mixed with a bias and compared between the members of a group.
 */
export function positiveShares(predictions: Float64Array): Float64Array {
  let total = 0;
  for (let target = 0; target < predictions.length; target++) {
    if (predictions[target] > 0) total += predictions[target];
  }
  for (let target = 0; target < predictions.length; target++)
    predictions[target] = predictions[target] > 0 ? predictions[target] / total : UNREACHED;
  return predictions;
}
