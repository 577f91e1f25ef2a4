#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command } from 'commander';
import { loggedError } from '../platform/errors/loggedError.js';
import { MeanderError } from '../platform/errors/MeanderError.js';
import { chartCommand } from './chartCommand.js';
import { chartExperimentsCommand } from './chartExperimentsCommand.js';
import { evaluateCommand } from './evaluateCommand.js';
import { configCommand } from './configCommand.js';
import { exportCommand } from './exportCommand.js';
import { importCatalogueCommand } from './importCatalogueCommand.js';
import { importCommand } from './importCommand.js';
import { importsCommand } from './importsCommand.js';
import { keysCommand } from './keysCommand.js';
import { migrateCommand } from './migrateCommand.js';
import { recommendCommand } from './recommendCommand.js';
import { restoreCommand } from './restoreCommand.js';
import { serveCommand } from './serveCommand.js';
import { tuneCommand } from './tuneCommand.js';
import { workerCommand } from './workerCommand.js';

// graphql-js reads this as it loads, and otherwise runs development checks on every field of every answer.
process.env.NODE_ENV ||= 'production';

// A reader such as `head` may stop early, which is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

const { description, version } = createRequire(import.meta.url)('../../package.json') as Record<
  string,
  string
>;
const program = new Command('meander').description(description).version(version);

// Every command's file loads at every start, so each imports what it needs inside its action.
const commands = [
  serveCommand,
  workerCommand,
  migrateCommand,
  importCommand,
  importCatalogueCommand,
  importsCommand,
  exportCommand,
  restoreCommand,
  configCommand,
  recommendCommand,
  evaluateCommand,
  tuneCommand,
  chartCommand,
  chartExperimentsCommand,
  keysCommand,
];
for (const command of commands) program.addCommand(command);

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof MeanderError ? error.message : loggedError(error));
  process.exitCode = 1;
}
