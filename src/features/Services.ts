import type { Logger } from 'pino';
import type { Database } from '../platform/database/Database.js';
import type { ServedCounter } from './biases/ServedCounter.js';
import type { JobQueue } from './jobs/store/JobQueue.js';
import type { Authenticator } from './keys/Authenticator.js';
import type { RateLimiter } from './keys/RateLimiter.js';
import type { LiveDatasets } from './live/LiveDatasets.js';
import type { Metrics } from './monitoring/Metrics.js';
import type { Traffic } from './overview/Traffic.js';
import type { Sessions } from './sessions/Sessions.js';

/** What `app.ts` makes once, and features share. */
export interface Services {
  db: Database;
  log: Logger;
  authenticator: Authenticator;
  rates: RateLimiter;
  sessions: Sessions;
  jobs: JobQueue;
  live: LiveDatasets;
  served: ServedCounter;
  traffic: Traffic;
  metrics: Metrics;
}
