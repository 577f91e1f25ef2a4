import type { FastifyPluginCallback } from 'fastify';
import { requireScope } from '../features/keys/requireScope.js';
import { probeStore } from '../features/monitoring/probeStore.js';
import type { Services } from '../features/Services.js';
import { MeanderError } from '../platform/errors/MeanderError.js';
import { identifyCaller } from './identifyCaller.js';

/** These are never shed, since they matter most when the server is overloaded. */
export const healthRoutes: FastifyPluginCallback<Services> = (server, services, done) => {
  const { db, live, metrics } = services;
  let isStopping = false;
  server.addHook('preClose', (closed) => {
    isStopping = true;
    closed();
  });

  /** All servers share the database. If its loss made them unready, no one would reach the graphs that still answer. */
  async function readiness(): Promise<string> {
    if (isStopping) return 'stopping';
    if (live.replicas.length > 0) return live.isFresh ? 'ok' : 'stale';
    return (await probeStore.countJobs(db)) ? 'ok' : 'no database';
  }

  server.get('/healthz', () => ({ status: 'ok' }));

  server.get('/readyz', async (_request, reply) => {
    const status = await readiness();
    return reply.code(status === 'ok' ? 200 : 503).send({ status });
  });

  server.get('/metrics', { onRequest: identifyCaller(services) }, async ({ caller }, reply) => {
    requireScope(caller!, 'READ', 'Reading the metrics');
    if (caller!.dataset !== null)
      throw new MeanderError(
        'FORBIDDEN',
        'The metrics cover every dataset, so they need a key that is bound to none.',
      );
    return reply.type(metrics.contentType).send(await metrics.report());
  });
  done();
};
