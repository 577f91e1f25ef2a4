import { Failure } from '../../api/Failure';

/** Saving under a name that is taken, in any letter case, would replace what has it. */
export function requireFreeName(name: string, taken: { name: string }[]) {
  if (taken.some((other) => other.name.toLowerCase() === name.trim().toLowerCase())) {
    throw new Failure(`The name “${name}” is taken. Choose another.`, 'ALREADY_EXISTS');
  }
}
