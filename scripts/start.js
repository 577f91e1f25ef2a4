import { build } from './lib/build.js';

build();
// The server runs in this process, so signals and the exit code need no passing on.
process.argv.splice(2, 0, 'serve', '--demo');
await import('../dist/cli/main.js');
