/** An upload, or a job's output. */
export interface StoredFile {
  id: string;
  dataset: string;
  name: string;
  size: number;
  /** Null for an upload. */
  jobId: number | null;
  /** Of the key that uploaded it. */
  keyId: number | null;
}
