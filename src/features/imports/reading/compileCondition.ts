import { numberFormats } from '../cells/numberFormats.js';
import { refusal } from '../refusal.js';
import type { Column } from './Columns.js';
import type { Condition } from './parseCondition.js';
import type { ReadCell } from './RowReader.js';

/** How a column's cells are put in order. */
export interface Scale {
  ofCell: (text: string) => number;
  /** For the value in a condition. NaN if it is not on the scale. */
  ofValue: (text: string) => number;
}

const comparisons = {
  '<': (a: number, b: number) => a < b,
  '<=': (a: number, b: number) => a <= b,
  '>': (a: number, b: number) => a > b,
  '>=': (a: number, b: number) => a >= b,
};

/** A code with leading zeros or many digits is compared as text. */
const plainNumber = /^-?(0|[1-9]\d{0,14})([.,]\d{1,2})?$/;
const numberOf = (text: string): number =>
  plainNumber.test(text) ? numberFormats.point(text.replace(',', '.')) : NaN;

/** `=` and `!=` compare text, though 5 equals 5.0. The others need a scale, and an empty cell meets none of them. */
export function compileCondition(
  { operator, value }: Condition,
  column: Column,
  scaleOf: (column: Column) => Scale,
): (cell: ReadCell) => boolean {
  if (operator === '=' || operator === '!=') {
    const number = numberOf(value);
    const equals = (text: string): boolean => text.trim() === value || numberOf(text.trim()) === number;
    return (cell) => (cell(column, equals) ?? value === '') === (operator === '=');
  }
  const { ofCell, ofValue } = scaleOf(column);
  const bound = ofValue(value);
  if (Number.isNaN(bound)) {
    const message = `--where compares "${column.name}" with "${value}", but ${operator} takes a number such as 4.5, or for the time column a date such as 2021-01-29.`;
    throw refusal(message, 'where');
  }
  const holds = (text: string): boolean => comparisons[operator](ofCell(text), bound);
  return (cell) => cell(column, holds) ?? false;
}
