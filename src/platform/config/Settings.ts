export interface Settings {
  /** The operator's own PostgreSQL. Without it, a private cluster runs in `dataDir`. */
  databaseUrl?: string;
  /** An absolute path. */
  dataDir: string;
  adminKey?: string;
  port: number;
  /** The origins whose pages may call the API, or `*`. */
  corsOrigins?: string[];
  /** A second, on one server. */
  requestsPerKey?: number;
  logLevel?: string;
  /** The memory budget for graphs, if the operator set one. */
  graphMemoryBytes?: number;
  /** How long loaded datasets and known keys go on working without the database. */
  outageMilliseconds: number;
  /** The only datasets that this process loads, and runs jobs for. */
  datasets?: string[];
}
