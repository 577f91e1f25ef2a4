import type { FastifyInstance } from 'fastify';
import { MeanderError } from '../platform/errors/MeanderError.js';

/** Returns the address, with the port that the system chose if `port` was 0. */
export async function listen(server: FastifyInstance, host: string, port: number): Promise<string> {
  try {
    return await server.listen({ host, port });
  } catch (error) {
    const notOurs = `"${host}" is not an address of this machine. Choose another with --host.`;
    const messages: Record<string, string> = {
      EADDRINUSE: `Port ${port} is already in use on ${host}. Stop what uses it, or choose another with --port.`,
      EACCES: `This user may not listen on port ${port}. Choose one above 1023 with --port.`,
      EADDRNOTAVAIL: notOurs,
      ENOTFOUND: notOurs,
    };
    const message = messages[(error as NodeJS.ErrnoException).code ?? ''];
    throw message ? new MeanderError('UNAVAILABLE', message) : error;
  }
}
