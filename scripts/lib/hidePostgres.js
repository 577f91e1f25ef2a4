// Loaded into a server with --import, so that it finds no PostgreSQL but the one that came with its package.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { basename } from 'node:path';

const { existsSync } = fs;
fs.existsSync = (path) => basename(String(path)) !== 'initdb' && existsSync(path);
syncBuiltinESMExports();
