import { MeanderError } from './MeanderError.js';

const causes: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  EISDIR: 'it is a folder',
  ENOSPC: 'the disk is full',
};

/** Words a failure of the file system that a person can mend. Any other error is returned as it is. */
export function explainFileError(error: unknown, verb: 'read' | 'write', path: string): unknown {
  const cause = causes[String((error as NodeJS.ErrnoException).code)];
  return cause ? new MeanderError('BAD_USER_INPUT', `Cannot ${verb} ${path}: ${cause}.`) : error;
}
