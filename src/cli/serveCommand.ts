import { Command, InvalidArgumentError } from 'commander';
import { jobsOption } from './jobsOption.js';
import type { ServeOptions } from './serve.js';

export const serveCommand = new Command('serve')
  .description('serve the API and the console')
  .option('--port <number>', 'the port, or 0 for any free one (default: PORT, or 4000)', parsePort)
  .option(
    '--host <address>',
    'the address to listen on; 0.0.0.0 admits other machines',
    parseHost,
    '127.0.0.1',
  )
  .option('--demo', 'load a generated listening log, unless the database holds other datasets')
  .addOption(jobsOption(0))
  .action(async (options: ServeOptions) => {
    const { serve } = await import('./serve.js');
    await serve(options);
  });

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError('A port is a whole number from 0 to 65535.');
}

function parseHost(text: string): string {
  // Node takes an empty host, as from an unset shell variable, to mean every interface.
  if (text.trim() !== '') return text;
  throw new InvalidArgumentError('An address cannot be empty.');
}
