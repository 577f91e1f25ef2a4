import { type Tasks, tasks } from './tasks.js';

export interface TaskCall {
  name: keyof Tasks;
  args: unknown[];
}

/** Its result is copied, never transferred: once a thread detaches a buffer, V8 checks for that at every array access. */
export default function runTask({ name, args }: TaskCall): unknown {
  return (tasks[name] as (...args: unknown[]) => unknown)(...args);
}
