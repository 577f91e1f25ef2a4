import { type Readable, Transform } from 'node:stream';
import type { FastifyRequest } from 'fastify';
import { MeanderError } from '../platform/errors/MeanderError.js';
import { limits } from '../platform/limits.js';
import type { Load } from './Load.js';

/** Counts a body toward the server's load: at once if its length is announced, and otherwise as it arrives. */
export function holdBody(load: Load, request: FastifyRequest, body: Readable): Readable {
  // Fastify would wait for ever for the body of a caller who left while their key was looked up.
  if (body.destroyed) throw new MeanderError('BAD_USER_INPUT', 'The connection was closed.');
  const announced = Number(request.headers['content-length']);
  if (announced <= limits.bodyBytes) load.hold(request, announced);
  if (!Number.isNaN(announced)) return body;

  const counter = new Transform({
    transform(chunk: Buffer, _encoding, done) {
      try {
        load.hold(request, chunk.length);
      } catch (error) {
        return done(error as Error);
      }
      done(null, chunk);
    },
  });
  // `pipeline` would close the connection before the refusal is sent. Fastify stops listening once it has refused.
  counter.on('error', () => {});
  return body.on('error', (error) => counter.destroy(error)).pipe(counter);
}
