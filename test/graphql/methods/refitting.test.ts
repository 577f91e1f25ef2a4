import { expect, test } from '@jest/globals';
import { eventOf, item, user } from '../../support/useLog.js';
import { waitUntil } from '../../support/waitUntil.js';
import { type Methods, randomEvents, useMethods } from './useMethods.js';

let log: Methods;
useMethods((fresh) => (log = fresh));

/** Too many to be fitted afresh for every version. */
const events = randomEvents(3, 3000, 200, 200);
const fansOf = (key: string) =>
  Array.from({ length: 30 }, (_, fan) => [eventOf(`u${fan}`, 'i0'), eventOf(`u${fan}`, key)]).flat();

test.each(['ITEM_CF', 'PURE_SVD', 'EASE'])(
  '%s serves its last fit while the next is made',
  async (method) => {
    await log.record(...events);
    await log.save({ method });
    const similar = (options = {}) => log.keysFor([item('i0')], { first: 10, ...options });
    const before = await similar();

    await log.record(...fansOf('launch'), eventOf('new', 'i0'));
    expect(await log.keysFor([user('new')], { first: 10 })).toEqual(before);
    await waitUntil(async () => (await similar()).includes('launch'));

    await log.record(...fansOf('sequel'));
    expect(await similar({ precision: 'EXACT' })).toContain('sequel');
  },
);

test('a change of method is served as soon as it is saved', async () => {
  await log.record(...events);
  await log.save({});
  expect((await log.rank([user('u0')])).errorBound).not.toBeNull();
  await log.save({ method: 'EASE' });
  expect((await log.rank([user('u0')])).errorBound).toBeNull();
});

test.each([
  { neighbours: 0 },
  { dimensions: 201 },
  { regularisation: 0 },
  { saturation: 1.5 },
  { eventHalfLifeDays: -1 },
])('%j is refused', async (input) => {
  const error = await log.shop.refusal('recommenderUpdate', { recommender: 'items', input });
  expect(error.field).toBe(`input.${Object.keys(input)[0]}`);
});
