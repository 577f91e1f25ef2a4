import type { FastifyRequest } from 'fastify';
import { MeanderError } from '../platform/errors/MeanderError.js';

/**
 * Refuses what a browser sends for another origin's page. `SameSite` is not enough, since other ports and subdomains
 * are the same site. Over plain HTTP to another machine, browsers send `Origin` but no `Sec-Fetch-Site`.
 */
export function requireSameOrigin({ headers }: FastifyRequest): void {
  const { origin, host, 'sec-fetch-site': site, 'x-forwarded-host': forwardedHost } = headers;
  const isOurs = site
    ? site === 'same-origin' || site === 'none'
    : origin === undefined || (URL.canParse(origin) && [host, forwardedHost].includes(new URL(origin).host));
  if (!isOurs) throw new MeanderError('FORBIDDEN', "A session works only from Meander's own pages.");
}
