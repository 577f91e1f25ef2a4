import { type FieldPath, MeanderError } from '../../platform/errors/MeanderError.js';

/** Refuses a list in which two elements have the same label, such as `The domain "user"`. */
export function checkDistinct<T>(
  list: readonly T[],
  labelOf: (element: T) => string,
  field: FieldPath,
): void {
  const labels = new Set<string>();
  list.forEach((element, index) => {
    const label = labelOf(element);
    if (labels.has(label)) {
      throw new MeanderError('BAD_USER_INPUT', `${label} is given twice.`, [...field, index]);
    }
    labels.add(label);
  });
}
