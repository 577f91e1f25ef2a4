import { runTool } from './runTool.js';

export function generateClient() {
  // Generating a client needs no schema engine, but Prisma downloads one unless this names an existing file.
  const env = { CHECKPOINT_DISABLE: '1', PRISMA_SCHEMA_ENGINE_BINARY: process.execPath };
  runTool('prisma/build/index.js', ['generate', '--no-hints'], { env, stdout: 'ignore' });
}
