import { type FieldPath, MeanderError } from '../../platform/errors/MeanderError.js';
import { limits } from '../../platform/limits.js';
import { checkName } from '../checks/checkName.js';
import { checkText } from './checkText.js';
import type { AttributeValue } from './Entity.js';

/** Attributes to set, in the order given. Null removes one. */
export type AttributePatch = [name: string, value: AttributeValue | null][];

/** The number and the size of an entity's attributes are checked later, with those that it already has. */
export function checkAttributes(given: unknown, field: FieldPath): AttributePatch {
  if (given == null) return [];
  if (typeof given !== 'object' || Array.isArray(given)) {
    const message = 'Attributes are an object of names and values, such as {"genre": "jazz"}.';
    throw new MeanderError('BAD_USER_INPUT', message, field);
  }
  const names = new Set<string>();
  return Object.entries(given).map(([name, value]) => {
    const path = [...field, name];
    checkName(name, path);
    if (names.has(name.toLowerCase())) {
      const message = `The attribute "${name}" is given twice. Attribute names ignore letter case.`;
      throw new MeanderError('BAD_USER_INPUT', message, path);
    }
    names.add(name.toLowerCase());
    return [name, checkValue(name, value, path)];
  });
}

function checkValue(name: string, value: unknown, field: FieldPath): AttributeValue | null {
  const asText = (element: unknown): string => {
    if (typeof element === 'boolean') return String(element);
    if (typeof element !== 'string') {
      const message = `The attribute "${name}" must be text, a finite number, a list of text, or null to remove it.`;
      throw new MeanderError('BAD_USER_INPUT', message, field);
    }
    checkText(element, `The attribute "${name}"`, field, limits.attributeBytes);
    return element;
  };
  if (value == null) return null;
  if (typeof value === 'number' && Number.isFinite(value)) return value;
  // A list shares an event's weight among its values, so a repeated value must not count twice.
  return Array.isArray(value) ? [...new Set(value.map(asText))] : asText(value);
}
