import { join } from 'node:path';
import lockfile from 'proper-lockfile';

/** Lets one process at a time create, start or stop the cluster. A killed holder's lock lapses in 5 s. */
export async function withFolderLock<T>(dataDir: string, action: () => Promise<T>): Promise<T> {
  const path = join(dataDir, 'postgres');
  for (;;) {
    // A holder that was only suspended carries on: PostgreSQL itself refuses a second server.
    const options = { realpath: false, stale: 5000, update: 1000, onCompromised: () => {} };
    const release = await lockfile.lock(path, options).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'ELOCKED') throw error;
    });
    if (release) {
      try {
        return await action();
      } finally {
        await release().catch(() => {});
      }
    }
    await new Promise((resolve) => setTimeout(resolve, 25));
  }
}
