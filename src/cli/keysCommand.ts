import { Command, InvalidArgumentError } from 'commander';
import type { Scope } from '../features/keys/Caller.js';
import { impliedScopes } from '../features/keys/impliedScopes.js';
import { commaList } from './fileCommand.js';
import type { CreateOptions, keysActions } from './keysActions.js';

const scopeChoices = Object.keys(impliedScopes).join(', ').toLowerCase();
const load = async (): Promise<typeof keysActions> => (await import('./keysActions.js')).keysActions;

export const keysCommand = new Command('keys').description('create, list and revoke API keys');

keysCommand
  .command('create')
  .description('make a key and print its secret, which is shown only this once')
  .requiredOption('--name <name>', 'who or what uses the key')
  .requiredOption('--scopes <scope,...>', `any of ${scopeChoices}`, parseScopes)
  .option('--dataset <name>', 'hold the key to one dataset')
  .option('--recommenders <name,...>', 'hold the key to these recommenders', commaList)
  .option('--expires <time>', 'when the key stops working, such as 2030-01-01T00:00:00Z')
  .action(async (options: CreateOptions) => (await load()).create(options));

keysCommand
  .command('list')
  .description('list the keys, without their secrets')
  .option('--json', 'print JSON in place of a table')
  .action(async (options: { json?: boolean }) => (await load()).list(options));

keysCommand
  .command('revoke')
  .description('end a key for good; running servers refuse it within a second')
  .argument('<id>', 'the number that `keys list` shows')
  .action(async (id: string) => (await load()).revoke(id));

function parseScopes(text: string, earlier: Scope[] = []): Scope[] {
  const scopes = commaList(text.toUpperCase(), earlier);
  if (scopes.every((scope): scope is Scope => Object.hasOwn(impliedScopes, scope))) return scopes;
  throw new InvalidArgumentError(`Choose from: ${scopeChoices}.`);
}
