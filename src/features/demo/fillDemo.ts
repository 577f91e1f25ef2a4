import type { Database } from '../../platform/database/Database.js';
import { limits } from '../../platform/limits.js';
import { saveBias } from '../biases/saveBias.js';
import type { Dataset } from '../datasets/Dataset.js';
import { requireDataset } from '../datasets/requireDataset.js';
import { saveDerivedDomain } from '../datasets/saveDerivedDomain.js';
import { saveEventType } from '../datasets/saveEventType.js';
import { setAttributePublic } from '../datasets/setAttributePublic.js';
import { upsertEntities } from '../entities/upsertEntities.js';
import { recordEvents } from '../events/recordEvents.js';
import { saveRecommender } from '../recommenders/saveRecommender.js';
import { starterTuning } from '../recommenders/starterTuning.js';
import { type Demo, generateDemo } from './generateDemo.js';

const eventTypes = [
  { name: 'play', weight: 1, effect: 'COUNT' },
  { name: 'like', weight: 3, effect: 'COUNT' },
  { name: 'skip', weight: 1, effect: 'SEEN_ONLY' },
] as const;

const warmth = [
  { name: 'cold', to: 8 },
  { name: 'mild', from: 8, to: 22 },
  { name: 'hot', from: 22 },
];

/** Every query has a time, so context that a caller names on purpose restarts more often. */
const emphasis = { place: 4, weather: 3, warmth: 2, daypart: 1, dow: 1 };

/** Gives a new dataset the demo's catalogue, events and configuration. */
export async function fillDemo(db: Database, empty: Dataset, now: Date): Promise<void> {
  const demo = generateDemo(now);
  await saveCatalogue(db, empty, demo);
  for (const type of eventTypes) await saveEventType(db, empty, type);
  await saveDerivedDomain(db, empty, { name: 'warmth', source: 'temperature', ranges: warmth });

  const dataset = await requireDataset(db, empty.name);
  for (let start = 0; start < demo.events.length; start += limits.batchSize) {
    await recordEvents(db, dataset, demo.events.slice(start, start + limits.batchSize));
  }
  await saveBias(db, dataset, {
    name: 'jazz',
    entities: [{ domain: 'item.genre', key: 'jazz' }],
    share: 0.2,
  });
  await saveItemsRecommender(db, dataset);
}

async function saveCatalogue(db: Database, dataset: Dataset, { tracks, listeners }: Demo): Promise<void> {
  const origin = 'generated';
  await upsertEntities(db, dataset, [
    ...tracks.map(({ key, title, artist, genres, mood, year }) => ({
      domain: 'item',
      key,
      label: `${title}, by ${artist}`,
      attributes: { genre: genres, mood, artist, year, origin },
    })),
    ...listeners.map(({ key, label, age }) => ({ domain: 'user', key, label, attributes: { age, origin } })),
  ]);
  for (const name of ['genre', 'mood', 'artist', 'year', 'origin']) {
    await setAttributePublic(db, dataset, { domain: 'item', name, public: true });
  }
}

/** The starter knows only logged context. This one adds the derived kinds, and repeats tracks, as listeners do. */
async function saveItemsRecommender(db: Database, dataset: Dataset): Promise<void> {
  const settings = { damping: 0.5, popularityDiscount: 0.3, trend: 0.5 };
  const { user, userInContext, contextAlone } = starterTuning.items;
  const factors = [
    { domains: ['user'], ...user },
    ...Object.entries(emphasis).flatMap(([context, times]) =>
      [
        { domains: ['user', context], ...userInContext },
        { domains: [context], ...contextAlone },
      ].map((factor) => ({ ...factor, restartWeight: factor.restartWeight * times })),
    ),
  ];
  const recommender = { name: 'items', target: 'item', factors, ...settings, excludeSeen: false };
  await saveRecommender(db, dataset, recommender, { caller: { name: 'demo', recommenders: null } });
}
