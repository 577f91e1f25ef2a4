import type { Call, Client } from '../support/Client.js';
import { median } from '../support/median.js';
import { type Bench, figure } from './Bench.js';
import type { Subject } from './Subject.js';

const REPEATS = 9;

/** Times what the console's pages ask for, and the API's other reads: the first call, and then the median of later ones. */
export async function timeLookUps(bench: Bench, client: Client, { name, users, items, year }: Subject) {
  const dataset = `dataset: "${client.dataset}"`;
  const domain = (name: string, fields: string) =>
    `overview(${dataset}) { domain(name: "${name}") { ${fields} } }`;
  const history = 'history(first: 10) { nodes { time entities { domain key label } } }';
  const window = `period: MONTH, k: 10, from: "${year}-01-01T00:00:00Z", to: "${year}-12-01T00:00:00Z"`;
  const entries = 'periods { label entries { key } } aggregates(first: 10) { method results { key } }';
  const lookUps: Record<string, (user: string, item: string) => string> = {
    'the overview': () =>
      `overview(${dataset}) { timeline { buckets { start eventCount } } domains { name valueCount coverage } }`,
    'the long tail': () => domain('item', 'longTail { rank eventCount cumulativeShare }'),
    'suggestions while typing': (user) =>
      domain('user', `values(search: "${user.slice(0, 4)}", first: 24) { key }`),
    'a list of entities': () =>
      `entities(${dataset}, domain: "user", first: 20) { nodes { key attributes } }`,
    'entity search': (user) =>
      `entities(${dataset}, domain: "user", search: "${user}", first: 20) { nodes { key } }`,
    "a user's history": (user) => `entity(${dataset}, domain: "user", key: "${user}") { ${history} }`,
    "an item's history": (_, item) => `entity(${dataset}, domain: "item", key: "${item}") { ${history} }`,
    "a user's neighbours": (user) =>
      domain('item', `neighbours(of: { domain: "user", key: "${user}" }, first: 7) { key eventCount }`),
    "a factor's size": () =>
      `draftFactorSizes(${dataset}, draft: { name: "draft", target: "item", factors: { domains: ["user", "dow"], weight: 1 } }) { nodes }`,
    'monthly charts': () => `charts(${dataset}, input: { ${window} }) { ${entries} }`,
    'similar users': (user) => `similarUsers(${dataset}, input: { user: "${user}" }) { results { key } }`,
    'similar items': (_, item) => `similarItems(${dataset}, input: { item: "${item}" }) { results { key } }`,
    'personal charts': (user) =>
      `charts(${dataset}, input: { ${window}, personal: { user: "${user}" } }) { ${entries} }`,
    "exporting a user's data": (user) =>
      `entityExport(${dataset}, entity: { domain: "user", key: "${user}" }) { events { time } }`,
  };
  const once = (call: Call) => client.time([call], 0);
  const timeEach = async (work: string, timeOne: (index: number) => Promise<number>) => {
    const times: number[] = [];
    for (let index = 0; index <= REPEATS; index++) times.push(await timeOne(index));
    bench.recordWidth(work, name, `${figure(times[0])} ms, then ${figure(median(times.slice(1)))}`);
  };

  for (const [work, field] of Object.entries(lookUps))
    await timeEach(work, (index) => once({ query: `{ ${field(users[index + 1], items[index])} }` }));
  await timeEach('erasing a user, and the next answer', async (index) => {
    const entity = { domain: 'user', key: users.at(-1 - index) };
    const erasing = await once(client.mutation('entityDelete', 'entity', 'EntityRefInput!', entity));
    return erasing + (await once(client.ranking('F1', [{ user: users[0] }])));
  });
}
