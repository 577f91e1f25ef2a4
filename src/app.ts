import { Compute } from './compute/Compute.js';
import { ServedCounter } from './features/biases/ServedCounter.js';
import { JobWorker } from './features/jobs/JobWorker.js';
import { JobQueue } from './features/jobs/store/JobQueue.js';
import { Authenticator } from './features/keys/Authenticator.js';
import { RateLimiter } from './features/keys/RateLimiter.js';
import { LiveDatasets } from './features/live/LiveDatasets.js';
import { Metrics } from './features/monitoring/Metrics.js';
import { Traffic } from './features/overview/Traffic.js';
import { prepareSuccessor } from './features/recommendations/prepareSuccessor.js';
import type { Services } from './features/Services.js';
import { Sessions } from './features/sessions/Sessions.js';
import { QueryGuard } from './graphql/cost/QueryGuard.js';
import { createApollo } from './graphql/createApollo.js';
import { createSchema } from './graphql/createSchema.js';
import { resolvers } from './graphql/resolvers.js';
import { createHttpServer } from './http/createHttpServer.js';
import { drain } from './http/drain.js';
import { listen } from './http/listen.js';
import { coalesce } from './platform/coalesce.js';
import { readSettings } from './platform/config/readSettings.js';
import { createLogger } from './platform/createLogger.js';
import type { Database } from './platform/database/Database.js';
import { limits } from './platform/limits.js';

export interface AppOptions {
  host: string;
  port: number;
  adminKey?: string;
  /** How many jobs it runs at once. */
  jobSlots: number;
}

export interface App {
  url: string;
  sessions: Sessions;
  /** Finishes the requests in flight. The database stays open. */
  stop(): Promise<void>;
}

/** Wires a server together on an open database, and starts to take requests. */
export async function startApp(db: Database, { host, port, adminKey, jobSlots }: AppOptions): Promise<App> {
  const log = createLogger();
  const compute = new Compute();
  const { outageMilliseconds: graceMilliseconds, datasets, requestsPerKey } = readSettings();
  const live = new LiveDatasets({ db, compute, log, graceMilliseconds, prepare: prepareSuccessor }, datasets);
  const served = new ServedCounter(db, log);
  const authenticator = new Authenticator(db, adminKey, graceMilliseconds);
  const sessions = new Sessions(db, adminKey, graceMilliseconds);
  const jobs = new JobQueue(db);
  const worker = new JobWorker(db, jobs, log, jobSlots, datasets);
  const rates = new RateLimiter(requestsPerKey ?? limits.requestsPerKey);
  const [traffic, metrics] = [new Traffic(), new Metrics(db, live, compute)];
  const services: Services = {
    db,
    log,
    authenticator,
    rates,
    sessions,
    jobs,
    live,
    served,
    traffic,
    metrics,
  };

  const schema = createSchema(resolvers);
  const apollo = createApollo(schema, log);
  await apollo.start();
  const server = createHttpServer(apollo, new QueryGuard(schema), services);
  const recheck = coalesce(
    async () => void (await Promise.allSettled([authenticator.recheck(), sessions.recheck()])),
  );
  const rechecking = setInterval(() => void recheck(), 500);
  const stop = async (): Promise<void> => {
    clearInterval(rechecking);
    await Promise.all([drain(server), worker.stop()]);
    live.stop();
    await Promise.all([apollo.stop(), served.flush(), compute.close()]);
  };

  try {
    db.watch();
    await live.start();
    const url = await listen(server, host, port);
    worker.start();
    return { url, sessions, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
