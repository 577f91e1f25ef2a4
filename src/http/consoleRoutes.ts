import { fileURLToPath } from 'node:url';
import compress from '@fastify/compress';
import serveFiles from '@fastify/static';
import type { FastifyInstance } from 'fastify';

const builtConsole = fileURLToPath(new URL('../admin', import.meta.url));

const headers = {
  'content-security-policy': [
    "default-src 'none'",
    "script-src 'self'",
    "worker-src 'self'",
    "connect-src 'self'",
    // Mantine sets styles inline.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    "font-src 'self' data:",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; '),
  'x-frame-options': 'DENY',
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'same-origin',
  'cross-origin-opener-policy': 'same-origin',
};

/** Serves the console's files, and its page at every address that a browser opens, since it does its own routing. */
export async function consoleRoutes(server: FastifyInstance, { root = builtConsole }): Promise<void> {
  await server.register(compress, { encodings: ['br', 'gzip'], globalDecompression: false });
  await server.register(serveFiles, { root, serve: false, dotfiles: 'ignore', acceptRanges: false });

  server.get<{ Params: { '*': string } }>('/*', (request, reply) => {
    const path = request.params['*'];
    if (path === 'graphql') return reply.callNotFound();
    reply.headers(headers);
    // The build puts a hash of their content in these files' names.
    if (path.startsWith('assets/')) return reply.sendFile(path, { immutable: true, maxAge: '1y' });
    const isPage = path === '' || request.headers.accept?.includes('text/html');
    return reply.header('vary', 'accept').sendFile(isPage ? 'index.html' : path);
  });
}
