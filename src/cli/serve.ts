import { createFirstAdminKey } from '../features/keys/createFirstAdminKey.js';
import { readSettings } from '../platform/config/readSettings.js';
import type { Database } from '../platform/database/Database.js';
import { formatWelcome } from './formatWelcome.js';
import { untilSignalled } from './untilSignalled.js';
import { withDatabase } from './withDatabase.js';

export interface ServeOptions {
  port?: number;
  host: string;
  demo?: boolean;
  jobs: number;
}

/** Serves until SIGINT or SIGTERM. */
export async function serve(options: ServeOptions): Promise<void> {
  const { adminKey, port } = readSettings(process.env);
  // The server's code loads while PostgreSQL starts.
  const loading = import('../app.js');

  await withDatabase(async (db) => {
    const signalled = untilSignalled();
    const hasDemo = options.demo === true && (await prepareDemo(db));
    const { startApp } = await loading;
    const app = await startApp(db, {
      host: options.host,
      port: options.port ?? port,
      adminKey,
      jobSlots: options.jobs,
    });
    try {
      // Only now, since a start that failed would use up the one showing of the key.
      const newKey = adminKey ? null : await createFirstAdminKey(db);
      const linkToken = options.demo ? await app.sessions.createLink() : null;
      console.log(
        formatWelcome({ url: app.url, newKey, linkToken, hasEnvironmentKey: Boolean(adminKey), hasDemo }),
      );
      await signalled;
    } finally {
      await app.stop();
    }
  });
}

async function prepareDemo(db: Database): Promise<boolean> {
  const { loadDemo } = await import('../features/demo/loadDemo.js');
  const hasDemo = await loadDemo(db);
  if (!hasDemo) console.error('The demo was left out, since the database holds other datasets.');
  return hasDemo;
}
