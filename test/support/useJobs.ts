import { afterAll, beforeAll, expect } from '@jest/globals';
import { type Row, toCsv } from './generatedLogs.js';
import { scratchFiles } from './scratchFiles.js';
import { startServer, type TestServer } from './startServer.js';
import { waitUntil } from './waitUntil.js';

/** Starts one server for a test file, with short ways to import rows and to wait for a job. */
export function useJobs() {
  const save = scratchFiles();
  const it = {
    server: null as unknown as TestServer,
    async meander(...args: string[]) {
      const { code, stdout, stderr } = await it.server.cli(args);
      if (code !== 0) throw new Error(stderr);
      return stdout;
    },
    load: (dataset: string, rows: Row[], ...options: string[]) =>
      it.meander('import', save(toCsv(rows)), '--dataset', dataset, ...options),
    /** The payload of a mutation, given as its call. */
    async mutate(call: string, fields = '') {
      return (
        await it.server.data(`mutation { payload: ${call} { ${fields} userErrors { code field message } } }`)
      ).payload;
    },
    async start(call: string): Promise<string> {
      const { job, userErrors } = await it.mutate(call, 'job { id }');
      expect(userErrors).toEqual([]);
      return job.id;
    },
    async until(id: string, holds: (job) => boolean, fields = '') {
      let job;
      await waitUntil(async () =>
        holds((job = (await it.server.data(`{ job(id: ${id}) { state error message ${fields} } }`)).job)),
      );
      return job;
    },
    async finish(id: string, fields: string) {
      const job = await it.until(id, ({ state }) => state !== 'QUEUED' && state !== 'RUNNING', fields);
      expect([job.state, job.error]).toEqual(['SUCCEEDED', null]);
      return job;
    },
  };
  beforeAll(async () => {
    it.server = await startServer();
  });
  afterAll(() => it.server.stop());
  return it;
}
