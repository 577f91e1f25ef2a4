import { move, transferableSymbol, valueSymbol } from 'piscina';
import { runTask, type TaskCall } from './runTask.js';

/** A thread's entry. It hands a result's scores over rather than copy them, so a task must not keep them. */
export default function runAndHandOver(call: TaskCall): unknown {
  const result = runTask(call) as Float64Array | { scores?: unknown } | null;
  const scores = result instanceof Float64Array ? result : result?.scores;
  if (!(scores instanceof Float64Array && scores.buffer instanceof ArrayBuffer)) return result;
  return move({ [transferableSymbol]: scores.buffer, [valueSymbol]: result! });
}
