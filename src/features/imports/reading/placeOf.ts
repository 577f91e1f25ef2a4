/** The lines of a table's n-th file count from n times this, so that one number tells both. */
export const linesPerFile = 2 ** 32;

export interface Place {
  /** Null unless there are several. */
  file: string | null;
  line: number;
}

export function placeOf(line: number, fileNames: string[]): Place {
  return {
    file: fileNames.length > 1 ? fileNames[Math.floor(line / linesPerFile)] : null,
    line: line % linesPerFile,
  };
}
