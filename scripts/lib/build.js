import { chmodSync, existsSync, readdirSync, rmSync } from 'node:fs';
import { join, sep } from 'node:path';
import { generateClient } from './generateClient.js';
import { install } from './install.js';
import { root } from './root.js';
import { runTool } from './runTool.js';
import { whenChanged } from './whenChanged.js';

/** The schema is not among them: it gives the console only types, which `npm run lint` checks. */
const consoleInputs = ['admin/src', 'admin/index.html', 'admin/vite.config.js', 'package-lock.json'];

/** Brings the dependencies, the Prisma client and dist up to date, skipping what already is. */
export function build() {
  install();
  whenChanged(
    ['prisma/schema.prisma', 'package-lock.json'],
    'src/platform/database/generated',
    generateClient,
  );
  whenChanged(['src', 'tsconfig.json', 'package-lock.json'], 'dist', () => {
    console.error('Building…');
    runTool('typescript/bin/tsc', []);
    removeStaleOutputs();
    const bin = join(root, 'dist/cli/main.js');
    if (existsSync(bin)) chmodSync(bin, 0o755);
  });
  if (!process.env.MEANDER_SKIP_CONSOLE) whenChanged(consoleInputs, 'dist/admin', buildConsole);
}

function buildConsole() {
  console.error('Building the console…');
  runTool('vite/bin/vite.js', ['build', 'admin'], { env: { NODE_ENV: 'production' } });
}

/** The compiler leaves the outputs of deleted sources behind. */
function removeStaleOutputs() {
  for (const output of readdirSync(join(root, 'dist'), { recursive: true })) {
    if (output.startsWith(`admin${sep}`)) continue;
    if (output.endsWith('.js') && !existsSync(join(root, 'src', output.replace(/\.js$/, '.ts')))) {
      rmSync(join(root, 'dist', output));
    }
  }
}
