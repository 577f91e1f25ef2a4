import { beforeEach, expect, test } from '@jest/globals';
import { kinds } from '../../support/ranking/kinds.js';
import { factor, fillSample } from '../../support/ranking/sample.js';
import type { Site } from '../../support/ranking/Site.js';
import { useSite } from '../../support/ranking/useSite.js';
import { item, user } from '../../support/useLog.js';

let site: Site;
let key: string;
useSite((fresh) => (site = fresh));
beforeEach(async () => {
  await fillSample(site);
  await site.log.shop.change('attributeUpdate', { domain: 'item', name: 'Genre', public: true });
  key = await site.log.server.createKey({ scopes: ['RECOMMEND'] });
});

const query = [user('u0')];
const price = { domain: 'item.price', key: '20' };
const leaning = (entity, rest = {}) => ({
  query,
  options: { inlineBiases: [{ name: 'b', entities: [entity], strength: 0.5, ...rest }] },
});

/** The refusal is for the key, as an admin's same request is answered. */
async function expectForbidden(args, fields = '', operation = 'recommend') {
  expect(await site.refusal(operation, args, { fields })).toBeUndefined();
  expect(await site.refusal(operation, args, { key, fields })).toMatchObject({ code: 'FORBIDDEN' });
}

test('a RECOMMEND key ranks items as an admin does, and no users', async () => {
  const fields = 'biasScore memberRanks { rank } explanation { seeds { key score } factors { score } }';
  for (const kind of kinds) {
    if (kind.target === 'user') await expectForbidden(kind.args, '', kind.operation);
    else expect(await kind.ask(site, {}, { key, fields })).toEqual(await kind.ask(site, {}, { fields }));
  }
  await expectForbidden({ recommender: 'users', query });
  await expectForbidden({ recommender: 'users', items: ['i0'] }, '', 'recommendFromItems');
});

test('it sees and filters by public attributes alone', async () => {
  const options = { candidates: ['i20'], where: [{ attribute: 'genre', in: ['folk'] }] };
  const { results } = await site.recommend(query, options, { key, fields: 'entity { attributes }' });
  expect(results.map(({ entity }) => entity.attributes)).toEqual([{ Genre: ['folk'] }]);
  await expectForbidden({ query, options: { where: [{ attribute: ' PRICE', gte: 5 }] } });
});

test('it cannot reach a private attribute through a target, a seed or a bias', async () => {
  await site.derive('band', { source: 'item.price', ranges: [{ name: 'dear', from: 20 }] });
  for (const target of ['item.price', 'band', 'user.Genre']) {
    await site.save('other', { target, factors: [factor('temperature')] });
    await expectForbidden({ recommender: 'other', query });
  }
  for (const seed of [price, { domain: 'band', key: 'dear' }]) {
    await expectForbidden({ query: [seed] });
    await expectForbidden(leaning(seed));
  }
  await expectForbidden(leaning(item('i20'), { when: [{ domain: 'user.price', key: '0' }] }));
});

test("it cannot list the targets that have a private attribute's value, even one that a factor reads", async () => {
  await site.save('items', { target: 'item', factors: [factor('user'), factor('item.price')] });
  await expectForbidden({ query: [price] });
});

test("it cannot read a user's history", async () => {
  await expectForbidden({ query, options: { excludeSeen: false } });
  await expectForbidden(leaning(user('u1')));
  await expectForbidden({ query }, 'explanation { paths { score } }');
  await expectForbidden({ query }, 'entity { history { nodes { id } } }');
  await expectForbidden(
    { query, draft: { name: 'x', target: 'item', factors: [factor('user')] } },
    '',
    'recommendPreview',
  );
});

test('it may use saved biases, and inline ones on items and their public attributes', async () => {
  await site.saveBias({ name: 'curator', entities: [user('u9')], strength: 0.5 });
  for (const args of [
    { query, options: { biases: ['curator'] } },
    leaning(item('i20')),
    leaning({ domain: 'item.genre', key: 'jazz' }),
  ]) {
    const { biases, results } = await site.ask('recommend', args, {
      key,
      fields: 'explanation { seeds { key } }',
    });
    expect(biases).toHaveLength(1);
    expect(JSON.stringify(results)).not.toContain('u9');
  }
});

test('a key that is bound to one recommender cannot use another, even by default', async () => {
  await site.save('home', { target: 'item', factors: [factor('user')] });
  key = await site.log.server.createKey({ scopes: ['EDIT'], recommenders: ['home'] });
  expect((await site.ask('recommend', { recommender: 'home', query }, { key })).results).toHaveLength(10);
  for (const { operation, args } of kinds) await expectForbidden(args, '', operation);
  await expectForbidden(
    { query, draft: { name: 'items', target: 'item', factors: [factor('user')] } },
    '',
    'recommendPreview',
  );
});
