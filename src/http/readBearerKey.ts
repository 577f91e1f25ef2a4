import { MeanderError } from '../platform/errors/MeanderError.js';

export function readBearerKey(authorization = ''): string {
  const secret = /^Bearer +(.+)$/i.exec(authorization)?.[1];
  if (secret) return secret;
  throw new MeanderError('UNAUTHENTICATED', 'Send a key in the header "Authorization: Bearer KEY".');
}
