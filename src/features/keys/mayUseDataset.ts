import type { Caller } from './Caller.js';

export function mayUseDataset(caller: Caller, name: string): boolean {
  return caller.dataset === null || caller.dataset === name;
}
