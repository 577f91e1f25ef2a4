import { randomBytes } from 'node:crypto';
import type { IncomingMessage } from 'node:http';

const acceptable = /^[\w.:=+/-]{1,128}$/;

/** Gives a request the id in its `X-Request-Id`, if that is fit for a header and a log, or else a new one. */
export function requestIds(): (request: IncomingMessage) => string {
  const prefix = randomBytes(6).toString('hex');
  let count = 0;
  return ({ headers: { 'x-request-id': given } }) =>
    typeof given === 'string' && acceptable.test(given) ? given : `${prefix}-${(++count).toString(36)}`;
}
