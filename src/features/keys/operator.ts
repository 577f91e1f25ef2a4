import { callerOf } from './callerOf.js';

/** Whoever runs the server: they use the command line, or the key in `MEANDER_ADMIN_KEY`. */
export const operator = callerOf({
  name: 'admin',
  scopes: ['ADMIN'],
  dataset: null,
  recommenders: null,
  expiresAt: null,
});
