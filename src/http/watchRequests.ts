import type { FastifyInstance } from 'fastify';
import type { Caller } from '../features/keys/Caller.js';
import type { Services } from '../features/Services.js';
import { Trace } from '../graphql/Trace.js';
import type { Load } from './Load.js';
import { RequestLog } from './RequestLog.js';

declare module 'fastify' {
  interface FastifyRequest {
    trace: Trace;
    /** Set by `identifyCaller`. */
    caller: Caller | null;
    hasSession: boolean;
  }
}

/** Gives every request its id, and counts and logs its answer. The hooks make no promises, for speed. */
export function watchRequests(server: FastifyInstance, load: Load, { log, metrics }: Services): void {
  const requestLog = new RequestLog(log);
  server.decorateRequest('trace');
  server.decorateRequest('caller', null);
  server.decorateRequest('hasSession', false);
  metrics.watch(
    'requests_in_flight',
    'Requests that have begun and have no answer yet.',
    () => load.inFlight,
  );

  server.addHook('onRequest', (request, reply, done) => {
    request.trace = new Trace(request.id);
    reply.header('x-request-id', request.id);
    done();
  });

  // It runs even if the caller has gone, and only once the work has ended.
  server.addHook('onSend', (request, reply, _payload, done) => {
    load.leave(request);
    const milliseconds = performance.now() - request.trace.startedAt;
    const route = request.routeOptions.url ?? 'none';
    metrics.countRequest(route, milliseconds, request.trace.codes);
    requestLog.note(reply, route, milliseconds);
    done();
  });
}
