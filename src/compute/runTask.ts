import { type Tasks, tasks } from './tasks.js';

export interface TaskCall {
  name: keyof Tasks;
  args: unknown[];
}

export function runTask({ name, args }: TaskCall): unknown {
  return (tasks[name] as (...args: unknown[]) => unknown)(...args);
}
