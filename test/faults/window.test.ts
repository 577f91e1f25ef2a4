import { test } from '@jest/globals';
import { expectAlike } from '../support/ranking/expectAlike.js';
import { randomEvents, shopAt } from './shop.js';
import { useServers } from './useServers.js';

const servers = useServers();
const DAY = 86_400_000;
const recommenders = {
  walk: 'excludeSeen: false',
  trend: 'excludeSeen: false, trend: 1, eventHalfLifeDays: 3',
  ease: 'excludeSeen: false, method: EASE',
  popular: 'excludeSeen: false, method: POPULAR',
};
const onDay = (day: number) =>
  randomEvents(40, 8, 15, day + 1).map((event, index) => ({
    ...event,
    id: `${day}-${index}`,
    time: new Date(Date.UTC(2024, 0, 1) + day * DAY + index * 60_000).toISOString(),
  }));

test('a window ranks as a log of only its days would, as events come, come late, go, and the present moves', async () => {
  const server = await servers.start();
  const shop = await shopAt(server).create([0, 1, 2, 4, 5].flatMap(onDay));
  for (const [name, settings] of Object.entries(recommenders))
    await shop.save(name, `${settings}, windowDays: 3`);

  let step = 0;
  async function expectLike(events: ReturnType<typeof onDay>) {
    const short = await shopAt(server, `short${step++}`).create(events);
    for (const [name, settings] of Object.entries(recommenders)) {
      await short.save(name, settings);
      // An unknown user gets the fallback.
      for (const user of ['u1', 'nobody'])
        expectAlike(await shop.rank(user, name), await short.rank(user, name));
    }
  }
  await expectLike([4, 5].flatMap(onDay));

  await shop.record([...onDay(3), ...onDay(-1)]);
  await shop.change('eventsDelete', 'ids: ["0-1", "4-0"]');
  const left = (days: number[]) => days.flatMap(onDay).filter(({ id }) => id !== '4-0');
  await expectLike(left([3, 4, 5]));

  await shop.record(onDay(6));
  await expectLike(left([4, 5, 6]));
});
