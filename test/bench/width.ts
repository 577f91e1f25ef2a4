import { type Bench, figure, percent } from './Bench.js';
import type { Call, Client } from '../support/Client.js';
import { BY_ITEM } from './factorSets.js';

export interface Subject {
  name: string;
  users: string[];
  items: string[];
  /** How many of each kind to time. */
  requests: number;
  hasInverse: boolean;
}

const EXPLANATION = `key score explanation {
  seeds { key score } factors { domains score } paths(first: 1) { nodes { entities { key } } }
}`;

/** Times each feature as a caller meets it, with the default precision. The dataset has the recommender F1. */
export async function timeWidth(
  bench: Bench,
  client: Client,
  { name, users, items, requests, hasInverse }: Subject,
) {
  const each = (make: (index: number) => Call, count = requests) =>
    Array.from({ length: count }, (_, index) => make(index));
  const user = (index: number) => ({ user: users[index % users.length] });
  const item = (index: number) => ({ item: items[(index * 7) % items.length] });
  const group = (size: number) => (index: number) =>
    client.ranking(
      'F1',
      Array.from({ length: size }, (_, member) => user(index * size + member)),
    );

  for (let start = 0; start < items.length; start += 5000) {
    const entities = items
      .slice(start, start + 5000)
      .map((key, index) => ({ domain: 'item', key, attributes: { shelf: String(index % 100) } }));
    await client.send(client.mutation('entitiesUpsert', 'entities', '[EntityInput!]!', entities));
  }
  const promoted = Array.from({ length: 20 }, (_, index) => ({
    domain: 'item',
    key: item(100 + index).item,
  }));
  await client.send(
    client.mutation('biasSave', 'input', 'BiasInput!', { name: 'promotion', entities: promoted, share: 0.2 }),
  );
  await client.saveRecommender({ name: 'people', target: 'user', factors: BY_ITEM, popularityDiscount: 0.5 });
  if (hasInverse)
    await client.awaitInverse('people', client.ranking('people', [user(0)], { precision: 'EXACT' }));

  const plain = await client.time(each((index) => client.ranking('F1', [user(index)])));
  const compare = async (work: string, calls: Call[], most?: number, extra = '') => {
    const ratio = (await client.time(calls)) / plain;
    const measured = `${figure(ratio)}x a plain query (${figure(ratio * plain)} ms)${extra}`;
    bench.record(
      `${name}, ${work}`,
      measured,
      most ? `under ${most}x` : undefined,
      most ? ratio < most : undefined,
    );
  };
  const approximated = async (
    work: string,
    make: (index: number, precision: string) => Call,
    most?: number,
  ) => {
    const recall = hasInverse
      ? null
      : await client.recall((precision) => each((index) => make(index, precision), 20));
    await compare(
      work,
      each((index) => make(index, 'BALANCED')),
      most,
      recall === null ? '' : `, ${percent(recall)} of the top 10`,
    );
  };
  const where = [{ attribute: 'shelf', in: ['7'] }];

  await approximated(
    'a filter that keeps 1%',
    (index, precision) => client.ranking('F1', [user(index)], { where, precision }),
    2,
  );
  await compare(
    'a bias',
    each((index) => client.ranking('F1', [user(index)], { biases: ['promotion'] })),
    2,
  );
  await compare('a group of 5', each(group(5)), 2);
  await compare('a group of 50', each(group(50), requests / 5));
  await compare(
    'three nodes, explained',
    each((index) => client.ranking('F1', [user(index), item(index), item(index + 1)], {}, EXPLANATION)),
    5,
  );
  await approximated('friends', (index, precision) => client.ranking('people', [user(index)], { precision }));
  await approximated('an audience', (index, precision) =>
    client.ranking('people', [item(index)], { precision }),
  );
  await compare(
    'an unknown user',
    each((index) => client.ranking('F1', [{ user: `unknown-${index}` }])),
  );

  const timed = async (work: string, calls: Call[]) =>
    bench.record(`${name}, ${work}`, `${figure(await client.time(calls))} ms`);
  const search = (index: number) => ({
    query: `query ($text: String) { entities(dataset: "${client.dataset}", domain: "user", search: $text, first: 20) { nodes { key } } }`,
    variables: { text: user(index).user },
  });
  await timed('entity search', each(search, 15));
  const erase = (index: number) =>
    client.mutation('entityDelete', 'entity', 'EntityRefInput!', {
      domain: 'user',
      key: users.at(-1 - index),
    });
  const erasures: number[] = [];
  for (const call of each(erase, 5))
    erasures.push((await client.time([call], 0)) + (await client.time([client.ranking('F1', [user(0)])], 0)));
  bench.record(
    `${name}, erasing a user, and the next answer`,
    `${figure(erasures.sort((a, b) => a - b)[2])} ms`,
  );
  await client.send(client.mutation('recommenderDelete', 'recommender', 'String!', 'people'));
}
