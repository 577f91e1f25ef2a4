import type { NewEvent } from '../events/checkEvent.js';
import { Dice } from './Dice.js';
import { generateListeners, type Listener } from './generateListeners.js';
import { generateOccasion } from './generateOccasion.js';
import { generateTracks, moods, type Track } from './generateTracks.js';

const SEED = 2011;
const EVENT_COUNT = 40_000;
const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

export interface Demo {
  tracks: Track[];
  listeners: Listener[];
  events: NewEvent[];
}

/** A year of listening sessions up to `now`. The occasion chooses each track's mood, and the listener its genre. */
export function generateDemo(now: Date): Demo {
  const dice = new Dice(SEED);
  const tracks = generateTracks(dice, now.getUTCFullYear());
  const listeners = generateListeners(dice, tracks);
  const tracksByMood = new Map(moods.map((mood) => [mood, tracks.filter((track) => track.mood === mood)]));

  const events: NewEvent[] = [];
  while (events.length < EVENT_COUNT) {
    const length = Math.min(dice.between(2, 6), EVENT_COUNT - events.length);
    const daysAgo = dice.fraction() * 365;
    const start = new Date(now.getTime() - daysAgo * DAY - length * 4 * MINUTE);
    if (start.getUTCHours() < 6 && dice.chance(0.7)) continue;

    const listener = dice.pick(listeners, ({ activity }) => activity);
    const { moods: odds, ...context } = generateOccasion(dice, start);
    for (let position = 0; position < length; position++) {
      const choices = tracksByMood.get(dice.pickKey(odds))!;
      const track = dice.pick(choices, (choice) => tasteFor(listener, choice) * buzzOf(choice, daysAgo));
      const liked = tasteFor(listener, track) > 1;
      const keys = { user: listener.key, item: track.key, ...context };
      events.push({
        entities: Object.entries(keys).map(([domain, key]) => ({ domain, key: String(key) })),
        time: new Date(start.getTime() + position * 4 * MINUTE),
        type: dice.pickKey(liked ? { play: 90, like: 8, skip: 2 } : { play: 45, like: 1, skip: 54 }),
      });
    }
  }
  return { tracks, listeners, events: events.sort((a, b) => a.time!.getTime() - b.time!.getTime()) };
}

/** 1 for a track outside the listener's genres. */
function tasteFor({ favouriteGenres: [first, second], favouriteArtist }: Listener, track: Track): number {
  const genre = track.genres.includes(first) ? 24 : track.genres.includes(second) ? 10 : 1;
  return track.artist === favouriteArtist ? genre * 3 : genre;
}

function buzzOf({ popularity, peakDaysAgo }: Track, daysAgo: number): number {
  if (peakDaysAgo === null) return popularity;
  return popularity * (0.4 + 5 / (1 + ((daysAgo - peakDaysAgo) / 20) ** 2));
}
