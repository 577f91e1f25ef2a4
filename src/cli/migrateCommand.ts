import { Command } from 'commander';
import { withDatabase } from './withDatabase.js';

export const migrateCommand = new Command('migrate')
  .description("bring the database and the job queue's tables up to date, ahead of a rollout")
  .action(async () => {
    const { JobQueue } = await import('../features/jobs/store/JobQueue.js');
    const { readMigrations } = await import('../platform/database/readMigrations.js');
    await withDatabase((db) => new JobQueue(db).open());
    console.log(`The database is up to date, at ${readMigrations().at(-1)!.name}.`);
  });
