import type { FastifyInstance } from 'fastify';

const patienceMilliseconds = 10_000;

/** Stops listening, and waits a while for the requests in flight. */
export async function drain(server: FastifyInstance): Promise<void> {
  // Closing ends only the connections that are idle at that moment. The others would be kept alive after their answers.
  const sweep = setInterval(() => server.server.closeIdleConnections(), 50);
  const deadline = setTimeout(() => server.server.closeAllConnections(), patienceMilliseconds);
  try {
    await server.close();
  } finally {
    clearInterval(sweep);
    clearTimeout(deadline);
  }
}
