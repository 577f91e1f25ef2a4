export interface ImportProgress {
  /** `waiting` is for another import of the same dataset. */
  phase: 'reading' | 'waiting' | 'copying' | 'saving';
  /** Of this phase, from 0 to 1. Null where it cannot be told. */
  share: number | null;
}

export interface ImportControl {
  onProgress?: (progress: ImportProgress) => void;
  /** An aborted import rejects with the signal's reason, and changes nothing. */
  signal?: AbortSignal;
}
