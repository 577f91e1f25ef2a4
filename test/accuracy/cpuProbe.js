// Loaded into a command with --import. As the command ends, it prints the CPU time of all its threads.
import { isMainThread } from 'node:worker_threads';

if (isMainThread) {
  process.on('exit', () => {
    const { user, system } = process.cpuUsage();
    console.error(`\ncpu seconds ${(user + system) / 1e6}`);
  });
}
