/** What one request may ask for. `docs/limits.md` needs a row for each, which a test checks. */
export const limits = {
  bodyBytes: 16 * 2 ** 20,
  signInBytes: 16 * 2 ** 10,
  receiveMinutes: 60,
  queryLength: 2 ** 20,
  queryLines: 20_000,
  queryTokens: 100_000,
  queryDepth: 20,
  queryFields: 2000,
  queryAliases: 100,
  queryCost: 1_000_000,
  answerCost: 5_000_000,
  /** On one server. */
  requestsPerKey: 100_000,
  requestsInFlight: 10_000,
  bytesInFlight: 256 * 2 ** 20,
  /** Requests are shed once every turn of the event loop has been this late for this long. */
  lagMilliseconds: 500,
  lagSeconds: 5,
  uploadBytes: 2 * 2 ** 30,
  fileNameBytes: 255,
  /** In one dataset: the uploads of a key that wait to be imported, and the jobs that have not ended. */
  waitingUploads: 20,
  unfinishedJobs: 100,
  previewedRows: 1_000_000,
  previewSeconds: 60,
  /** On one server. */
  previewsAtOnce: 4,
  nameLength: 100,
  keyLength: 500,
  labelLength: 2000,
  domains: 64,
  rangesOrGroups: 1000,
  eventTypes: 200,
  attributesPerEntity: 200,
  attributeBytes: 64 * 2 ** 10,
  batchSize: 10_000,
  /** In the export of one entity. */
  exportedEvents: 100_000,
  /** Within these, sums of weights neither overflow nor drown one another. */
  minWeight: 1e-9,
  maxWeight: 1e12,
  futureMilliseconds: 24 * 60 * 60 * 1000,
  factors: 32,
  domainsPerFactor: 6,
  maxDamping: 0.99,
  rules: 100,
  recommendersPerKey: 100,
  /** Of a boost, either way, so that all of them together stay finite. */
  maxMultiplier: 1000,
  biasesPerRequest: 20,
  /** The fewest users whose events a key without READ may narrow a ranking or a chart to. */
  crowdUsers: 5,
  seeds: 1000,
  restartNodes: 20_000,
  /** Of `exclude`, `candidates` and a condition's values. */
  keysPerList: 10_000,
  pageSize: 1000,
  pagingDepth: 10_000,
  pathsPerResult: 20,
  /** For a method other than the walk, which scores each of them apart. */
  explainedNodes: 200,
  rankedGroupSize: 100,
  combinedRecommenders: 10,
  /** In the window of a chart: its periods, and its periods times k. */
  chartPeriods: 10_000,
  chartPlaces: 200_000,
  /** In the charts of one answer. Writing more would hold up other requests. */
  listedPlaces: 25_000,
  /** The different questions whose snapshots a dataset keeps. */
  chartSeries: 64,
  fallbackCharts: 5,
  clusters: 100,
  evaluatedRecommenders: 20,
  signals: 32,
  tuningSeconds: 3600,
  /** In an imported file: the characters of a row, and the different values of a domain. */
  rowLength: 2 ** 20,
  valuesPerColumn: 10_000_000,
  fileColumns: 1000,
  filesPerImport: 1000,
  /** Of one file, unpacked. Past the allowance, it also unpacks to at most the ratio times its size. */
  fileBytes: 32 * 2 ** 30,
  unpackAllowance: 32 * 2 ** 20,
  unpackRatio: 200,
  /** Of a workbook, or one row group of a Parquet file. Each is held in memory. */
  unpackedInMemory: 400 * 2 ** 20,
  cellsInMemory: 25_000_000,
  /** A catalogue file is held in memory. */
  catalogueRows: 1_000_000,
} as const;
