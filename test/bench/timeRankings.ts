import { type Bench, figure, percent } from './Bench.js';
import type { Call, Client } from '../support/Client.js';
import { BY_ITEM } from './factorSets.js';
import type { Subject } from './Subject.js';

const EXPLANATION = `key score explanation {
  seeds { key score } factors { domains score } paths(first: 1) { nodes { entities { key } } }
}`;

/** Times each kind of ranking as a caller meets it, with the default precision. */
export async function timeRankings(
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
  bench.recordWidth('items for a user', name, `${figure(plain)} ms`);
  const compare = async (work: string, calls: Call[], most?: number, extra = '') => {
    const time = await client.time(calls);
    const ratio = most ? `, ${figure(time / plain)}x${time < most * plain ? '' : ' (**missed**)'}` : '';
    bench.recordWidth(
      most ? `${work}, to be under ${most}x` : work,
      name,
      `${figure(time)} ms${ratio}${extra}`,
    );
  };
  const approximated = async (
    work: string,
    make: (index: number, precision: string) => Call,
    most?: number,
  ) => {
    const recall = hasInverse
      ? null
      : await client.recall((precision) => each((index) => make(index, precision), 30));
    await compare(
      work,
      each((index) => make(index, 'BALANCED')),
      most,
      recall === null ? '' : `, finds ${percent(recall)}`,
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
  await approximated('items for an item', (index, precision) =>
    client.ranking('F1', [item(index)], { precision }),
  );
  await approximated('friends', (index, precision) => client.ranking('people', [user(index)], { precision }));
  await approximated('an audience', (index, precision) =>
    client.ranking('people', [item(index)], { precision }),
  );
  await compare(
    'an unknown user',
    each((index) => client.ranking('F1', [{ user: `unknown-${index}` }])),
  );

  await client.send(client.mutation('recommenderDelete', 'recommender', 'String!', 'people'));
}
