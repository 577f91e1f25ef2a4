import { type CliResult, spawnCli } from './spawnCli.js';

/** Runs the built `meander` to its end. Pass `DATABASE_URL` to choose its database. */
export function runCli(args: string[], env: NodeJS.ProcessEnv = {}): Promise<CliResult> {
  return spawnCli(args, env).exited;
}
