import type { TestServer } from './startServer.js';

/** Sends a body to the API as the admin, for tests of what HTTP says about the answer. */
export async function post({ url, adminKey }: TestServer, body: object | string, headers = {}) {
  const response = await fetch(`${url}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', authorization: `Bearer ${adminKey}`, ...headers },
    body: typeof body === 'string' || 'getReader' in body ? body : JSON.stringify(body),
    duplex: 'half',
  });
  const { data, errors } = JSON.parse(await response.text());
  return {
    status: response.status,
    headers: response.headers,
    retryAfter: response.headers.get('retry-after'),
    code: errors?.[0].extensions.code,
    data,
  };
}
