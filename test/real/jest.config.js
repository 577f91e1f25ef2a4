import { existsSync } from 'node:fs';
import { join } from 'node:path';
import base from '../../jest.config.js';

const folder = process.env.MEANDER_REAL_DATA;
if (!folder || !existsSync(join(folder, 'expected'))) {
  console.error('Set MEANDER_REAL_DATA to the folder that holds data/ and expected/.');
  process.exit(1);
}

export default {
  ...base,
  rootDir: '../..',
  roots: ['<rootDir>/test/real'],
  testPathIgnorePatterns: [],
  testTimeout: 600_000,
};
