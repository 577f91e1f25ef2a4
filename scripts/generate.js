import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';

// Generating a client needs no schema engine, but Prisma downloads one unless this names an existing file.
const env = { ...process.env, CHECKPOINT_DISABLE: '1', PRISMA_SCHEMA_ENGINE_BINARY: process.execPath };
const prisma = createRequire(import.meta.url).resolve('prisma/build/index.js');

execFileSync(process.execPath, [prisma, 'generate', '--no-hints'], {
  env,
  stdio: ['ignore', 'ignore', 'inherit'],
});
