import { readFileSync } from 'node:fs';
import { beforeEach, expect, test } from '@jest/globals';
import { saveBias } from '../../../src/features/biases/saveBias.js';
import { applyConfiguration } from '../../../src/features/configuration/applyConfiguration.js';
import { requireDataset } from '../../../src/features/datasets/requireDataset.js';
import { saveDerivedDomain } from '../../../src/features/datasets/saveDerivedDomain.js';
import { setAttributePublic } from '../../../src/features/datasets/setAttributePublic.js';
import { upsertEntities } from '../../../src/features/entities/upsertEntities.js';
import { exportConfiguration } from '../../../src/features/exports/exportConfiguration.js';
import { operator } from '../../../src/features/keys/operator.js';
import { saveRecommender } from '../../../src/features/recommenders/saveRecommender.js';
import { settingDefinitions } from '../../../src/features/recommenders/settingDefinitions.js';
import { listRecommenders } from '../../../src/features/recommenders/store/listRecommenders.js';
import { parseConfiguration } from '../../../src/graphql/parseConfiguration.js';
import { useImports } from '../imports/useImports.js';

const it = useImports();
const save = async (name, draft = {}) => {
  const input = { name, target: 'item', factors: [{ domains: ['user'], weight: 1 }], ...draft };
  return saveRecommender(it.db, await it.dataset(), input, { caller: operator });
};
async function exported(name = it.name) {
  const output = it.save('', 'config.json');
  await exportConfiguration(it.db, await requireDataset(it.db, name), { output });
  return JSON.parse(readFileSync(output, 'utf8'));
}
const load = async (file, options = {}, name = it.name) =>
  applyConfiguration(it.db, name, parseConfiguration(file), options);
const home = (file) => file.recommenders.find(({ name }) => name === 'home');

beforeEach(async () => {
  await it.load('user,item,kind\nu,a,buy\n', { type: 'kind', timeZone: 'Asia/Seoul' });
  await upsertEntities(it.db, await it.dataset(), [
    { domain: 'item', key: 'a', attributes: { Genre: ['x'], price: 1 } },
  ]);
  await setAttributePublic(it.db, await it.dataset(), { domain: 'item', name: 'genre', public: true });
  await saveDerivedDomain(it.db, await it.dataset(), {
    name: 'cost',
    source: 'item.price',
    ranges: [{ name: 'low', to: 5 }],
  });
  await saveBias(it.db, await it.dataset(), {
    name: 'sale',
    entities: [{ domain: 'item', key: 'a' }],
    share: 0.2,
    endsAt: new Date(2e12),
  });
  await save('home', {
    factors: [{ domains: ['user', 'cost'], weight: 2 }],
    damping: 0.6,
    mix: [
      { kind: 'WALK', exponents: [1, 1, 1] },
      { kind: 'COUNTS', domains: ['user'], exponents: [0.5, 0, 0.25] },
    ],
    biases: ['sale'],
    rules: {
      filters: [{ attribute: 'price', gte: 1 }],
      boosts: [{ keys: ['a'], multiplier: 2 }],
      pins: [{ key: 'a', position: 1 }],
      caps: [{ attribute: 'genre', max: 2 }],
    },
  });
});

test('a file holds every setting, changes nothing where it came from, and recreates the configuration elsewhere', async () => {
  const file = await exported();
  expect(Object.keys(home(file))).toEqual(expect.arrayContaining(Object.keys(settingDefinitions)));
  expect(home(file).mix).toHaveLength(2);
  const { id } = await it.dataset();
  const before = await listRecommenders(it.db, id);
  expect(await load(file)).toEqual({ createsDataset: false, changes: [], kept: [] });
  expect(await listRecommenders(it.db, id)).toEqual(before);
  await load(file, {}, `${it.name}b`);
  const copy = await exported(`${it.name}b`);
  expect(copy).toEqual({ ...file, basedOn: { dataset: expect.any(String), parts: file.basedOn.parts } });
});

test('a dry run shows the difference, and one file can be edited and loaded again and again', async () => {
  const file = await exported();
  home(file).damping = 0.7;
  expect((await load(file, { dryRun: true })).changes).toEqual([
    {
      part: 'recommender home',
      action: 'change',
      removedLines: ['damping: 0.6'],
      addedLines: ['damping: 0.7'],
      overwritesEdit: false,
    },
  ]);
  expect(home(await exported()).damping).toBe(0.6);
  await load(file);
  Object.assign(home(file), { damping: 0.8, biases: [] });
  await load({ ...file, biases: [] });
  const result = await exported();
  expect([home(result).damping, result.biases]).toEqual([0.8, []]);
});

test('newer edits are overwritten only by force, and newer parts stay', async () => {
  const file = await exported();
  await save('home', { damping: 0.3 });
  await save('later');
  await setAttributePublic(it.db, await it.dataset(), { domain: 'item', name: 'genre', public: false });
  const edited = await exported();
  await expect(load(file)).rejects.toThrow('newer edits: attribute item.Genre, recommender home.');
  await expect(load({ ...file, recommenders: [] })).rejects.toThrow('recommender home');
  expect(await exported()).toEqual(edited);
  expect(await load(file, { force: true })).toMatchObject({ kept: ['recommender later'] });
  expect(home(await exported())).toEqual(home(file));
});

test('what was agreed to is what is loaded', async () => {
  const file = await exported();
  const agreed = await load(file, { dryRun: true });
  await save('home');
  await expect(load(file, { agreed, force: true })).rejects.toThrow('has just been changed');
});

test.each([
  [(file) => (home(file).dampng = 0.5), /Did you mean "damping".*recommenders\[0\]/s],
  [(file) => (home(file).damping = 'high'), /recommenders\[0\].damping/],
  [(file) => (home(file).damping = 2), /^recommenders\[0\].damping/],
  [(file) => file.biases.push(null), /biases\[1\]/],
  [(file) => (file.derivedDomains = []), /no domain "cost"/],
  [(file) => (file.biases = []), /no bias "sale"/],
  [(file) => (file.eventTypes = []), /events have it/],
  [(file) => (file.timeZone = 'UTC'), /fixed when a dataset is created/],
])('bad file %# changes nothing', async (spoil, message) => {
  const [file, before] = [await exported(), await exported()];
  file.domains.push({ name: 'shop' });
  spoil(file);
  await expect(load(file)).rejects.toThrow(message);
  expect(await exported()).toEqual(before);
});
