import { lstat, mkdtemp, readdir, rm, utimes } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const prefix = 'meander-job-';
const touchMilliseconds = 5000;
const abandonedMilliseconds = 60_000;

/** Jobs' folders hold users' data, so none outlives its job for long, even when its owner is killed. */
export const scratchFolders = {
  async use<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
    const folder = await mkdtemp(join(tmpdir(), prefix));
    const touch = (): void => void utimes(folder, new Date(), new Date()).catch(() => {});
    const timer = setInterval(touch, touchMilliseconds);
    try {
      return await work(folder);
    } finally {
      clearInterval(timer);
      await rm(folder, { recursive: true, force: true });
    }
  },

  async removeAbandoned(): Promise<void> {
    for (const name of (await readdir(tmpdir())).filter((name) => name.startsWith(prefix))) {
      const folder = join(tmpdir(), name);
      const stats = await lstat(folder).catch(() => null);
      const isOurs = stats?.isDirectory() && stats.uid === (process.getuid?.() ?? stats.uid);
      if (isOurs && Date.now() - stats!.mtimeMs > abandonedMilliseconds)
        await rm(folder, { recursive: true, force: true });
    }
  },
};
