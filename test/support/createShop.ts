import { randomUUID } from 'node:crypto';
import { createDataset } from '../../src/features/datasets/createDataset.js';
import { requireDataset } from '../../src/features/datasets/requireDataset.js';
import type { TestServer } from './startServer.js';

const recommender = `{
  name version author target biases
  factors { domains weight restartWeight }
  settings { damping popularityDiscount trend trendHalfLifeDays excludeSeen }
  rules {
    filters { attribute in notIn gte lte } boosts { keys where { attribute in } multiplier }
    pins { key position } caps { attribute max }
  }
}`;
const bias = `{
  name entities { domain key weight } strength share maxResults startsAt endsAt when { domain key } servedCount
}`;
const domains = `domains {
  name kind role source attributes { name kind public } ranges { name from to } groups { name keys }
}`;
const edit = { recommender: 'String!', expectedVersion: 'Int' };

/** Each mutation's arguments besides `dataset`, and what to select of its payload. */
const mutations = {
  datasetDelete: [{}, 'deletedName'],
  domainsAdd: [{ domains: '[String!]!' }, `dataset { ${domains} }`],
  derivedDomainSave: [{ input: 'DerivedDomainInput!' }, `dataset { ${domains} }`],
  derivedDomainDelete: [{ name: 'String!' }, `dataset { ${domains} }`],
  attributeUpdate: [{ domain: 'String!', name: 'String!', public: 'Boolean!' }, `dataset { ${domains} }`],
  eventTypeSave: [{ input: 'EventTypeInput!' }, 'dataset { eventTypes { name weight effect } }'],
  eventTypeDelete: [{ name: 'String!' }, 'dataset { eventTypes { name weight effect } }'],
  recommenderSave: [{ input: 'RecommenderInput!', expectedVersion: 'Int' }, `recommender ${recommender}`],
  recommenderUpdate: [{ ...edit, input: 'RecommenderUpdateInput!' }, `recommender ${recommender}`],
  recommenderRollback: [{ ...edit, version: 'Int!' }, `recommender ${recommender}`],
  recommenderDelete: [edit, 'deletedName'],
  biasSave: [{ input: 'BiasInput!', expectedVersion: 'Int' }, `bias ${bias}`],
  biasDelete: [{ name: 'String!', expectedVersion: 'Int' }, 'deletedName'],
} as const;

export type Shop = Awaited<ReturnType<typeof createShop>>;

/** A dataset with no events and a name of its own, and short ways to change and read its configuration. */
export async function createShop(server: TestServer) {
  const { db } = server;
  const name = `shop-${randomUUID()}`;
  const roles = { userDomain: 'user', itemDomain: 'item' };
  const created = await createDataset(db, { name, domains: ['user', 'item', 'temperature'], ...roles });
  const domainId = created.loggedDomains[1].id;
  await db.prisma.attribute.createMany({
    data: [
      { domainId, name: 'Genre', kind: 'LIST' },
      { domainId, name: 'price', kind: 'NUMBER' },
    ],
  });
  const dataset = await requireDataset(db, name);

  async function send(mutation: keyof typeof mutations, args: object, key?: string) {
    const [types, selection] = mutations[mutation];
    const all = Object.entries({ dataset: 'String!', ...types });
    const declared = all.map(([argument, type]) => `$${argument}: ${type}`);
    const passed = all.map(([argument]) => `${argument}: $${argument}`);
    const query = `mutation (${declared}) {
      payload: ${mutation}(${passed}) { ${selection} userErrors { code field message } }
    }`;
    return server.request(query, { dataset: name, ...args }, key);
  }

  async function attempt(...request: Parameters<typeof send>) {
    const { data, errors } = await send(...request);
    if (errors) throw new Error(`${JSON.stringify(errors)}\n${server.output.stderr}`);
    return data.payload;
  }

  const changes = () =>
    db.prisma.change.findMany({ where: { datasetId: dataset.id }, orderBy: { version: 'asc' } });

  return {
    name,
    dataset,
    send,
    attempt,
    changes,
    /** The payload of a mutation that must succeed. */
    async change(...request: Parameters<typeof send>) {
      const payload = await attempt(...request);
      if (payload.userErrors.length > 0) throw new Error(JSON.stringify(payload.userErrors));
      return payload;
    },
    /** The user error of a mutation that must be refused and announce nothing, with its field as one path. */
    async refusal(...request: Parameters<typeof send>) {
      const before = await changes();
      const [error] = (await attempt(...request)).userErrors;
      if (!error || (await changes()).length > before.length) throw new Error(`${request[0]} went through.`);
      return { ...error, field: error.field.join('.') };
    },
    async read(key?: string) {
      const query = `query ($name: String!) {
        dataset(name: $name) { eventCount ${domains} recommenders ${recommender} biases ${bias} }
      }`;
      return (await server.data(query, { name }, key)).dataset;
    },
  };
}
