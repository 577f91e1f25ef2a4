import { MeanderError } from '../../platform/errors/MeanderError.js';

/** Refuses an edit that was built on another version. 0 stands for something that does not exist. */
export function checkVersion(subject: string, version: number, expected?: number | null): void {
  if (expected == null || expected === version) return;
  const state = version === 0 ? 'does not exist' : `is at version ${version}`;
  const message = `${subject} ${state}, but version ${expected} was expected. Load it again.`;
  throw new MeanderError('CONFLICT', message, ['expectedVersion']);
}
