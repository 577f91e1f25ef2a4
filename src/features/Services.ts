import type { Logger } from 'pino';
import type { Database } from '../platform/database/Database.js';
import type { Authenticator } from './keys/Authenticator.js';

/** What `app.ts` makes once, and features share. */
export interface Services {
  db: Database;
  log: Logger;
  authenticator: Authenticator;
}
