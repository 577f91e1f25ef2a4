import { limits } from '../../../platform/limits.js';
import type { Row } from '../reading/Table.js';
import { rowTooLong } from './rowTooLong.js';

export function checkRowLength({ line, cells }: Row): void {
  let length = 0;
  for (const cell of cells) length += cell.length;
  if (length > limits.rowLength) throw rowTooLong(line);
}
