/** An uploaded file, and where it is to go. */
export interface Source {
  upload: string;
  fileName: string;
  dataset: string;
  isNew: boolean;
  kind: 'events' | 'catalogue';
}
