import { expect } from '@jest/globals';
import type { Change, EventFact } from '../../src/features/changes/Change.js';
import type { Shop } from './createShop.js';
import type { TestServer } from './startServer.js';
import { useShop } from './useShop.js';

const mutations = {
  eventsRecord: { events: '[EventInput!]!' },
  eventsDelete: { ids: '[String!]!' },
  entitiesUpsert: { entities: '[EntityInput!]!', restoreErased: 'Boolean' },
  entitiesHide: { entities: '[EntityRefInput!]!' },
  entitiesUnhide: { entities: '[EntityRefInput!]!' },
  entityDelete: { entity: 'EntityRefInput!' },
  userMerge: { visitor: 'String!', user: 'String!' },
};
type Mutation = keyof typeof mutations;

export const user = (key: string) => ({ domain: 'user', key });
export const item = (key: string) => ({ domain: 'item', key });
export const eventOf = (userKey: string, itemKey: string, rest: object = {}) => ({
  entities: [user(userKey), item(itemKey)],
  ...rest,
});

export type Log = ReturnType<typeof logOf>;

/** Hands each test a fresh shop, with short ways to write and read its events and entities. */
export function useLog(receive: (log: Log) => void): void {
  useShop((shop, server) => receive(logOf(shop, server)));
}

function logOf(shop: Shop, server: TestServer) {
  const dataset = shop.name;
  const { sql } = server.db;

  function send(mutation: Mutation, args: object, key?: string) {
    const all = Object.entries({ dataset: 'String!', ...mutations[mutation] });
    const query = `mutation (${all.map(([name, type]) => `$${name}: ${type}`)}) {
      payload: ${mutation}(${all.map(([name]) => `${name}: $${name}`)}) {
        count ${mutation === 'entitiesUpsert' ? 'skippedCount' : ''} userErrors { code field message }
      }
    }`;
    return server.request(query, { dataset, ...args }, key);
  }

  async function attempt(mutation: Mutation, args: object) {
    const { data, errors } = await send(mutation, args);
    if (errors) throw new Error(`${JSON.stringify(errors)}\n${server.output.stderr}`);
    return data.payload;
  }

  /** The `count` of a mutation that must succeed. */
  async function write(mutation: Mutation, args: object): Promise<number> {
    const { count, userErrors } = await attempt(mutation, args);
    expect(userErrors).toEqual([]);
    return count;
  }

  const changes = async () => (await shop.changes()).map(({ body }) => body as Change);

  return {
    shop,
    server,
    send,
    attempt,
    write,
    changes,
    record: (...events: object[]) => write('eventsRecord', { events }),
    upsert: (...entities: object[]) => write('entitiesUpsert', { entities }),
    erase: (entity: object) => write('entityDelete', { entity }),
    merge: (visitor: string, user: string) => write('userMerge', { visitor, user }),

    /** The user error of a mutation that must be refused and announce nothing, with its field as one path. */
    async refusal(mutation: Mutation, args: object) {
      const before = await changes();
      const { count, userErrors } = await attempt(mutation, args);
      expect([count, userErrors.length, await changes()]).toEqual([0, 1, before]);
      return { ...userErrors[0], field: userErrors[0].field.join('.') };
    },

    async entity(ref: object, fields = 'label attributes hidden') {
      const query = `query ($dataset: String!, $domain: String!, $key: String!) {
        entity(dataset: $dataset, domain: $domain, key: $key) { ${fields} }
      }`;
      return (await server.data(query, { dataset, ...ref })).entity;
    },

    /** The keys of a whole list, read three at a time. */
    async keys(domain: string, filter: object = {}): Promise<string[]> {
      const query = `query ($dataset: String!, $domain: String!, $search: String, $hidden: Boolean, $after: String, $first: Int! = 3) {
        entities(dataset: $dataset, domain: $domain, search: $search, hidden: $hidden, after: $after, first: $first) {
          nodes { key } pageInfo { hasNextPage endCursor }
        }
      }`;
      const keys = [];
      for (let after = null; ;) {
        const { nodes, pageInfo } = (await server.data(query, { dataset, domain, ...filter, after }))
          .entities;
        keys.push(...nodes.map(({ key }) => key));
        if (!pageInfo.hasNextPage) return keys;
        after = pageInfo.endCursor;
      }
    },

    /** Every stored event as its keys, such as `ann tea`, sorted. */
    async stored(): Promise<string[]> {
      const rows = await sql`
        SELECT (
          SELECT string_agg(coalesce(key, '(dangling)'), ' ' ORDER BY domain_id)
          FROM unnest(entity_ids) AS named (id) LEFT JOIN entity USING (id)
        ) AS keys
        FROM event WHERE dataset_id = ${shop.dataset.id}`;
      return rows.map(({ keys }) => keys).sort();
    },

    /** A follower that replays the changes must end with exactly the stored events. */
    async expectChangesToReplay() {
      const held: string[] = [];
      for (const { removed = [], added = [] } of await changes()) {
        for (const fact of removed) {
          expect(held).toContain(JSON.stringify(fact));
          held.splice(held.indexOf(JSON.stringify(fact)), 1);
        }
        held.push(...added.map((fact) => JSON.stringify(fact)));
      }
      const rows = await server.db.prisma.event.findMany({ where: { datasetId: shop.dataset.id } });
      const facts = rows.map((row): EventFact => [
        row.entityIds,
        row.time?.getTime() ?? null,
        row.weight,
        row.typeId,
        row.rating,
      ]);
      expect(held.sort()).toEqual(facts.map((fact) => JSON.stringify(fact)).sort());
      expect((await shop.read()).eventCount).toBe(rows.length);
    },
  };
}
