import { MeanderError } from '../../../platform/errors/MeanderError.js';
import { checkName } from '../../checks/checkName.js';
import type { Column } from './Columns.js';

/** For a column whose name is about to be stored. `what` completes "cannot name", as in "a domain". */
export function checkColumnName({ name, index }: Column, what: string): void {
  try {
    checkName(name);
  } catch (error) {
    const advice = `Rename it, or pass --ignore ${index + 1}.`;
    const message = `Column ${index + 1} cannot name ${what}. ${(error as MeanderError).message} ${advice}`;
    throw new MeanderError('BAD_USER_INPUT', message);
  }
}
