// Checks the console's requests against schema.graphql, then its types.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './lib/root.js';
import { runTool } from './lib/runTool.js';

const project = ['--tsconfig', 'admin/tsconfig.json'];
mkdirSync(join(root, 'admin/generated'), { recursive: true });
runTool('gql.tada/bin/cli.js', ['generate-output', ...project, '--output', 'admin/generated/schema.d.ts']);
runTool('gql.tada/bin/cli.js', ['check', ...project, '--level', 'error']);
runTool('typescript/bin/tsc', ['--project', 'admin']);
