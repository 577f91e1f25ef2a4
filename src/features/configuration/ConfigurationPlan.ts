export interface PartChange {
  /** Such as `recommender items`. */
  part: string;
  action: 'add' | 'change' | 'delete';
  removedLines: string[];
  addedLines: string[];
  /** Someone has changed the part since the file was exported or last loaded. */
  overwritesEdit: boolean;
}

/** What loading a file does. */
export interface ConfigurationPlan {
  createsDataset: boolean;
  changes: PartChange[];
  /** Parts that the file has never held, which stay. */
  kept: string[];
}
