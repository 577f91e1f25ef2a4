import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { Kind, parse, print, visit } from 'graphql';
import { loadDemo } from '../../src/features/demo/loadDemo.js';
import { connectDatabase } from '../../src/platform/database/connectDatabase.js';
import { createTestDatabase, type TestDatabase } from '../support/createTestDatabase.js';
import { demoTime } from '../support/demoTime.js';
import { startServer } from '../support/startServer.js';
import { pages } from './pages.js';

let template: TestDatabase;
beforeAll(async () => {
  template = await createTestDatabase();
  const db = connectDatabase(template.url);
  await loadDemo(db, demoTime).finally(() => db.close());
});
afterAll(() => template.drop());

/** Selects every mutation's user errors, so that an example that leaves them out cannot fail unseen. */
function withUserErrors(request: string): string {
  const [{ selectionSet: extra }] = parse('{ mistakes: userErrors { field message } }').definitions;
  return print(
    visit(parse(request), {
      Field(node, _key, _parent, _path, ancestors) {
        const owner = ancestors.at(-2);
        if (owner.kind !== Kind.OPERATION_DEFINITION || owner.operation !== 'mutation') return;
        return {
          ...node,
          selectionSet: { ...extra, selections: [...node.selectionSet!.selections, ...extra.selections] },
        };
      },
    }),
  );
}

test('the pages are found', () => expect([...pages.keys()]).toContain('docs/recommending.md'));

test.each([...pages])('%s runs in order on a fresh demo', async (_, requests) => {
  const database = await createTestDatabase({ copyOf: template });
  const server = await startServer({ database });
  try {
    for (const request of requests) {
      const { data, errors = [] } = await server.request(withUserErrors(request));
      const problems = Object.entries(data ?? {}).flatMap(([field, value]) =>
        value === null || value.results?.length === 0 ? [`${field} is empty`] : (value.mistakes ?? []),
      );
      expect({ request, problems: [...errors, ...problems] }).toEqual({ request, problems: [] });
    }
  } finally {
    await server.stop();
    await database.drop();
  }
});
