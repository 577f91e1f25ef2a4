import type { TestServer } from './startServer.js';
import { waitUntil } from './waitUntil.js';

const ended = ['SUCCEEDED', 'FAILED', 'CANCELLED'];

/** Uploads, starts and follows jobs with one key. */
export function jobClient(server: TestServer, key = server.adminKey) {
  const headers = { authorization: `Bearer ${key}` };
  const client = {
    send: (dataset: string, body: RequestInit['body'], name = 'log.csv') =>
      fetch(`${server.url}/uploads?${new URLSearchParams({ dataset, name })}`, {
        method: 'POST',
        headers,
        body,
        duplex: 'half',
      }),

    upload: async (dataset: string, body: string, name?: string): Promise<string> =>
      JSON.parse(await (await client.send(dataset, body, name)).text()).id,

    download: (url: string) => fetch(server.url + url, { headers }),

    tryImport: (dataset: string, input: object) =>
      server.request(
        `mutation ($dataset: String!, $input: ImportInput!) {
          importStart(dataset: $dataset, input: $input) { job { id } userErrors { code field } }
        }`,
        { dataset, input },
        key,
      ),

    /** Returns the job's id. */
    async startImport(dataset: string, body: string, options = {}, name?: string): Promise<string> {
      const answer = await client.tryImport(dataset, {
        upload: await client.upload(dataset, body, name),
        ...options,
      });
      if (!answer.data?.importStart.job) throw new Error(JSON.stringify(answer));
      return answer.data.importStart.job.id;
    },

    job: async (id: string, fields = 'state error') =>
      (await server.data(`{ job(id: ${id}) { ${fields} } }`, {}, key)).job,

    async finished(id: string, fields?: string) {
      await waitUntil(async () => ended.includes((await client.job(id)).state));
      return client.job(id, fields);
    },
  };
  return client;
}
