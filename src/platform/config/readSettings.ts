import { resolve } from 'node:path';
import envPaths from 'env-paths';
import { MeanderError } from '../errors/MeanderError.js';
import type { Settings } from './Settings.js';

/** An empty variable counts as unset, as Compose files and shell scripts expect. */
export function readSettings(env: NodeJS.ProcessEnv = process.env): Settings {
  const { DATABASE_URL, MEANDER_DATA_DIR, MEANDER_ADMIN_KEY, MEANDER_DATASETS, PORT } = env;
  if (DATABASE_URL && !/^postgres(ql)?:\/\//.test(DATABASE_URL)) {
    throw new MeanderError(
      'BAD_USER_INPUT',
      'DATABASE_URL must look like postgresql://USER:PASSWORD@HOST:5432/DATABASE. Unset it to use a private PostgreSQL.',
    );
  }
  if (PORT && !(/^\d+$/.test(PORT) && Number(PORT) <= 65535)) {
    throw new MeanderError('BAD_USER_INPUT', `PORT must be a whole number from 0 to 65535, not "${PORT}".`);
  }
  const megabytes = positiveNumber(env, 'MEANDER_GRAPH_MEMORY_MB');
  return {
    databaseUrl: DATABASE_URL || undefined,
    dataDir: resolve(MEANDER_DATA_DIR || defaultDataDir()),
    adminKey: MEANDER_ADMIN_KEY || undefined,
    port: Number(PORT || 4000),
    corsOrigins: env.MEANDER_CORS_ORIGINS ? env.MEANDER_CORS_ORIGINS.split(',').map(readOrigin) : undefined,
    requestsPerKey: positiveNumber(env, 'MEANDER_REQUESTS_PER_KEY'),
    logLevel: readLogLevel(env.MEANDER_LOG_LEVEL),
    graphMemoryBytes: megabytes && megabytes * 2 ** 20,
    outageMilliseconds: 1000 * (positiveNumber(env, 'MEANDER_OUTAGE_SECONDS') ?? 300),
    datasets: MEANDER_DATASETS ? MEANDER_DATASETS.split(',').map((name) => name.trim()) : undefined,
  };
}

function positiveNumber(env: NodeJS.ProcessEnv, name: string): number | undefined {
  const text = env[name];
  if (!text) return undefined;
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new MeanderError('BAD_USER_INPUT', `${name} must be a positive whole number, not "${text}".`);
}

function readOrigin(given: string): string {
  const text = given.trim();
  if (text === '*') return text;
  const url = /^https?:\/\/[^*]+$/i.test(text) && URL.canParse(text) ? new URL(text) : null;
  if (url && url.href === `${url.origin}/`) return url.origin;
  const message = `MEANDER_CORS_ORIGINS must be * or list origins such as https://shop.example, not "${text}".`;
  throw new MeanderError('BAD_USER_INPUT', message);
}

function readLogLevel(text: string | undefined): string | undefined {
  const levels = ['debug', 'info', 'warn', 'error'];
  if (!text || levels.includes(text)) return text || undefined;
  throw new MeanderError(
    'BAD_USER_INPUT',
    `MEANDER_LOG_LEVEL must be one of ${levels.join(', ')}, not "${text}".`,
  );
}

function defaultDataDir(): string {
  return process.getuid?.() === 0 ? '/var/lib/meander' : envPaths('meander', { suffix: '' }).data;
}
