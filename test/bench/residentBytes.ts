import { execFileSync } from 'node:child_process';

export const residentBytes = (pid: number) =>
  1024 * Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)]));
