import { isAbsolute, resolve } from 'node:path';
import { expect, test } from '@jest/globals';
import { readSettings } from '../../../src/platform/config/readSettings.js';

test('empty variables mean the defaults, and the data folder lies outside the checkout', () => {
  const settings = readSettings({ DATABASE_URL: '', MEANDER_DATA_DIR: '', MEANDER_ADMIN_KEY: '', PORT: '' });
  expect(settings).toEqual({ port: 4000, outageMilliseconds: 300_000, dataDir: readSettings({}).dataDir });
  expect(isAbsolute(settings.dataDir)).toBe(true);
  expect(settings.dataDir.startsWith(process.cwd())).toBe(false);
});

test('variables are read', () => {
  expect(
    readSettings({
      DATABASE_URL: 'postgres://db/x',
      MEANDER_DATA_DIR: 'here',
      MEANDER_ADMIN_KEY: 'k',
      PORT: '0',
      MEANDER_OUTAGE_SECONDS: '7',
      MEANDER_DATASETS: 'a, b c',
    }),
  ).toEqual({
    databaseUrl: 'postgres://db/x',
    dataDir: resolve('here'),
    adminKey: 'k',
    port: 0,
    outageMilliseconds: 7000,
    datasets: ['a', 'b c'],
  });
});

test.each([
  ['PORT', 'http'],
  ['PORT', '65536'],
  ['PORT', '-1'],
  ['MEANDER_OUTAGE_SECONDS', '5m'],
  ['DATABASE_URL', 'mysql://db/x'],
])('%s=%s is refused by name', (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(`${name} must`);
});

test("tests never see the user's own database or data folder", () => {
  const { databaseUrl, dataDir } = readSettings();
  expect(databaseUrl).toBeUndefined();
  expect(dataDir).toContain('meander-test-');
});
