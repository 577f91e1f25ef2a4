import { Command } from 'commander';
import { jobsOption } from './jobsOption.js';

export const workerCommand = new Command('worker')
  .description('run queued jobs, and serve no requests')
  .addOption(jobsOption(1))
  .action(async ({ jobs }: { jobs: number }) => {
    const { worker } = await import('./worker.js');
    await worker(jobs);
  });
