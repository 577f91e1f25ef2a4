// Loaded into a server with --import. A thread obeys the file of its task's name in the folder THREAD_FAULTS names.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import os from 'node:os';
import { join } from 'node:path';
import { isMainThread } from 'node:worker_threads';

// So that the queue is as long on every machine.
os.availableParallelism = () => 2;
syncBuiltinESMExports();

if (!isMainThread) {
  const { tasks } = await import('../../dist/compute/tasks.js');
  const clock = new Int32Array(new SharedArrayBuffer(4));
  for (const [name, task] of Object.entries(tasks)) {
    const path = join(process.env.THREAD_FAULTS, name);
    const order = () => (existsSync(path) ? readFileSync(path, 'utf8') : '');
    tasks[name] = (...args) => {
      if (order()) writeFileSync(`${path}.met`, '');
      while (order() === 'hold') Atomics.wait(clock, 0, 0, 20);
      if (order() === 'crash') process.exit(1);
      return task(...args);
    };
  }
}
