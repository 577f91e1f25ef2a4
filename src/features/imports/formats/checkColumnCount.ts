import { MeanderError } from '../../../platform/errors/MeanderError.js';
import { limits } from '../../../platform/limits.js';

export function checkColumnCount(count: number): void {
  if (count <= limits.fileColumns) return;
  const most = limits.fileColumns.toLocaleString('en');
  throw new MeanderError('LIMIT_EXCEEDED', `A file holds at most ${most} columns.`);
}
