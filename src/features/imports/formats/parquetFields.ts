import type { SchemaElement, SchemaTree } from 'hyparquet';
import type { Row } from '../reading/Table.js';
import { textOfValue } from './textOfValue.js';
import { wallClockText } from './wallClockText.js';

export interface ParquetField {
  name: string;
  /** Adds this field of a column's value to a row, as its next cell. */
  addTo: (row: Row, value: unknown) => void;
}

/** The cells that one column gives: one, or for a struct one per field, named `outer.inner`. */
export function parquetFields({ element, children, path }: SchemaTree): ParquetField[] {
  const name = path.join('.');
  const isStruct = children.length > 0 && !element.converted_type && !element.logical_type;
  if (isStruct && element.repetition_type !== 'REPEATED') {
    return children.flatMap((child) =>
      parquetFields(child).map(({ name, addTo }): ParquetField => ({
        name,
        addTo: (row, value) => addTo(row, (value as Record<string, unknown> | null)?.[child.element.name]),
      })),
    );
  }
  const isLocal = hasNoZone(element);
  const isDecimal = element.converted_type === 'DECIMAL';
  const addTo = (row: Row, value: unknown): void => {
    // The library rounds a decimal to a double, which would make one key of several.
    if (isDecimal && Math.abs(value as number) > Number.MAX_SAFE_INTEGER) {
      row.fault = `The decimal in "${name}" has too many digits to be read exactly. Save the column as text.`;
    }
    if (element.type === 'FLOAT' && typeof value === 'number') value = shortestOf(value);
    if (!(value instanceof Date)) row.cells.push(textOfValue(value));
    else row.cells.push(isLocal ? wallClockText(value.getTime()) : (value.toJSON() ?? 'no date'));
  };
  return [{ name, addTo }];
}

/** The decimal that a 32-bit float was written as: 4.1, where widening it gives 4.099999904632568. */
function shortestOf(float: number): number {
  if (Number.isInteger(float)) return float;
  return (
    [6, 7, 8, 9]
      .map((digits) => Number(float.toPrecision(digits)))
      .find((near) => Math.fround(near) === float) ?? float
  );
}

function hasNoZone({ converted_type, logical_type }: SchemaElement): boolean {
  return converted_type === 'DATE' || (logical_type?.type === 'TIMESTAMP' && !logical_type.isAdjustedToUTC);
}
