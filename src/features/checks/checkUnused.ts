import { type FieldPath, MeanderError } from '../../platform/errors/MeanderError.js';

/** Refuses to delete `subject` while anything depends on it. `dependents` lists those by their kind. */
export function checkUnused(
  subject: string,
  dependents: Record<string, { name: string }[]>,
  field: FieldPath,
): void {
  const names = Object.entries(dependents).flatMap(([kind, list]) =>
    list.map(({ name }) => `the ${kind} "${name}"`),
  );
  if (names.length === 0) return;
  throw new MeanderError(
    'CONFLICT',
    `${subject} cannot be deleted: it is used by ${names.join(', ')}.`,
    field,
  );
}
