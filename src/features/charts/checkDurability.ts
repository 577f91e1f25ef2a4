import type { FieldPath } from '../../platform/errors/MeanderError.js';
import { checkRange } from '../checks/checkRange.js';

export function checkDurability(durability: number, field: FieldPath): void {
  checkRange(durability, { min: 0, aboveMin: true, max: 1 }, [...field, 'durability']);
}
