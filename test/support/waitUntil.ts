import { setTimeout as sleep } from 'node:timers/promises';

/** Polls until the condition holds, and fails if it never does. */
export async function waitUntil(holds: () => boolean | Promise<boolean>): Promise<void> {
  const deadline = Date.now() + 30_000;
  while (!(await holds())) {
    if (Date.now() > deadline) throw new Error(`Gave up waiting until ${holds}`);
    await sleep(20);
  }
}
