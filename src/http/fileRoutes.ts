import { Readable } from 'node:stream';
import contentDisposition from 'content-disposition';
import type { FastifyPluginCallback } from 'fastify';
import { z } from 'zod';
import { fileStore } from '../features/files/fileStore.js';
import { receiveUpload } from '../features/files/receiveUpload.js';
import { requireOutput } from '../features/files/requireOutput.js';
import type { Services } from '../features/Services.js';
import { MeanderError } from '../platform/errors/MeanderError.js';
import { identifyCaller } from './identifyCaller.js';

const uploadQuery = z.object({ dataset: z.string(), name: z.string() });

export const fileRoutes: FastifyPluginCallback<Services> = (server, services, done) => {
  const { db } = services;
  server.addHook('onRequest', identifyCaller(services));
  // The body is the file, whatever its type, and is read as it is stored.
  server.removeAllContentTypeParsers();
  server.addContentTypeParser('*', (_request, _body, parsed) => parsed(null));

  server.post('/uploads', async (request, reply) => {
    const { data } = uploadQuery.safeParse(request.query);
    if (!data || request.headers['content-type']?.startsWith('multipart/')) {
      const message = 'Send the file itself as the body of POST /uploads?dataset=NAME&name=FILE_NAME.';
      throw new MeanderError('BAD_USER_INPUT', message);
    }
    try {
      const { id, name, size } = await receiveUpload(db, request.caller!, {
        ...data,
        announcedSize: Number(request.headers['content-length'] ?? 0),
        // Destroying the request would close the connection before a refusal is sent.
        content: request.raw.iterator({ destroyOnReturn: false }),
      });
      return reply.code(201).send({ id, name, size });
    } finally {
      request.raw.resume();
    }
  });

  server.get<{ Params: { id: string } }>('/downloads/:id', async (request, reply) => {
    const file = await requireOutput(db, request.caller!, request.params.id);
    reply.headers({
      'content-type': 'application/octet-stream',
      'content-length': file.size,
      'content-disposition': contentDisposition(file.name, { fallback: file.name.replace(/[^\w. -]/g, '_') }),
      'x-content-type-options': 'nosniff',
      'cache-control': 'no-store',
    });
    return reply.send(Readable.from(fileStore.read(db, file), { objectMode: false }));
  });
  done();
};
