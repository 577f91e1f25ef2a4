import { Compute } from './compute/Compute.js';
import { ServedCounter } from './features/biases/ServedCounter.js';
import { Authenticator } from './features/keys/Authenticator.js';
import { LiveDatasets } from './features/live/LiveDatasets.js';
import type { Services } from './features/Services.js';
import { createApollo } from './graphql/createApollo.js';
import { createSchema } from './graphql/createSchema.js';
import { resolvers } from './graphql/resolvers.js';
import { createHttpServer } from './http/createHttpServer.js';
import { drain } from './http/drain.js';
import { listen } from './http/listen.js';
import { createLogger } from './platform/createLogger.js';
import type { Database } from './platform/database/Database.js';

export interface AppOptions {
  host: string;
  port: number;
  adminKey?: string;
}

export interface App {
  url: string;
  /** Finishes the requests in flight. The database stays open. */
  stop(): Promise<void>;
}

/** Wires a server together on an open database, and starts to take requests. */
export async function startApp(db: Database, { host, port, adminKey }: AppOptions): Promise<App> {
  const log = createLogger();
  const compute = new Compute();
  const live = new LiveDatasets(db, compute, log);
  const served = new ServedCounter(db, log);
  const services: Services = { db, log, authenticator: new Authenticator(db, adminKey), live, served };

  const apollo = createApollo(createSchema(resolvers), log);
  await apollo.start();
  const server = createHttpServer(apollo, services);
  const stop = async (): Promise<void> => {
    await drain(server);
    live.stop();
    await Promise.all([apollo.stop(), served.flush(), compute.close()]);
  };

  try {
    await live.start();
    return { url: await listen(server, host, port), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
