import type { Column } from './Columns.js';
import { foldName } from './foldName.js';

/** The columns that a name means: those that differ at most in letter case, or else in spacing, or else a position from 1. */
export function findColumns(columns: Column[], name: string): Column[] {
  const exact = columns.filter((column) => column.name.toLowerCase() === name.trim().toLowerCase());
  if (exact.length > 0) return exact;
  const loose = columns.filter((column) => foldName(column.name) === foldName(name));
  return loose.length > 0 ? loose : columns.filter(({ index }) => String(index + 1) === name);
}
