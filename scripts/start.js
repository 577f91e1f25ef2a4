import { build } from './lib/build.js';

build();
// The server runs in this process, which `exec` makes npm's own child, so that npm's signals reach it.
process.argv.splice(2, 0, 'serve', '--demo');
await import('../dist/cli/main.js');
