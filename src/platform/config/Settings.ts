export interface Settings {
  /** The operator's own PostgreSQL. Without it, a private cluster runs in `dataDir`. */
  databaseUrl?: string;
  /** An absolute path. */
  dataDir: string;
  adminKey?: string;
  port: number;
  /** The memory budget for graphs, if the operator set one. */
  graphMemoryBytes?: number;
}
