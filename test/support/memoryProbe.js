// Loaded into a server with --import and --expose-gc. It prints the memory in use whenever it gets SIGUSR2.
import { isMainThread } from 'node:worker_threads';

if (isMainThread) {
  console.error(`probe pid ${process.pid}`);
  process.on('SIGUSR2', () => {
    // Buffers are freed one collection after their owners.
    globalThis.gc();
    globalThis.gc();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    console.error(`probe bytes ${heapUsed + arrayBuffers}`);
  });
}
