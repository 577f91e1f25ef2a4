import { setTimeout as sleep } from 'node:timers/promises';

/** Repeats a check until it passes, and gives its last failure after half a minute. */
export async function eventually(check) {
  const deadline = Date.now() + 30_000;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(50);
    }
  }
}
