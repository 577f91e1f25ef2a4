import { timeParts } from '../../engine/log/timeParts.js';
import type { Dice } from './Dice.js';
import { type Mood, moods } from './generateTracks.js';

type Place = 'home' | 'work' | 'commute' | 'gym' | 'park';
type Weather = 'sunny' | 'cloudy' | 'rainy' | 'snowy';

export interface Occasion {
  place: Place;
  weather: Weather;
  /** In degrees Celsius. */
  temperature: number;
  /** How much each mood suits it. */
  moods: Record<Mood, number>;
}

const placesByDaypart: Record<string, Partial<Record<Place, number>>> = {
  night: { home: 8, commute: 1 },
  morning: { home: 2, work: 4, commute: 4, gym: 2, park: 1 },
  afternoon: { home: 2, work: 5, commute: 2, gym: 2, park: 3 },
  evening: { home: 6, commute: 1, gym: 2, park: 1 },
};

/** What each circumstance multiplies a mood's odds by. */
const pulls: Record<string, Partial<Record<Mood, number>>> = {
  home: { calm: 3 },
  work: { focused: 20 },
  commute: { wistful: 2, energetic: 2 },
  gym: { energetic: 30 },
  park: { bright: 6 },
  sunny: { bright: 5 },
  rainy: { wistful: 10 },
  snowy: { calm: 5, wistful: 3 },
  hot: { bright: 2, festive: 2 },
  night: { calm: 8 },
  morning: { bright: 2 },
  evening: { festive: 2 },
  fri: { festive: 6 },
  sat: { festive: 10 },
  sun: { calm: 3 },
};

/** Where someone might be at a time, in what northern weather, and what they would feel like hearing. */
export function generateOccasion(dice: Dice, time: Date): Occasion {
  const [daypart, dow] = [timeParts.daypart, timeParts.dow].map((part) => part.keys[part.indexOf(time)]);
  const places = placesByDaypart[daypart];
  const place = dice.pickKey(timeParts.weekend.indexOf(time) ? { ...places, work: 0 } : places);
  const temperature =
    Math.round(13 - 12 * Math.cos((time.getUTCMonth() / 6) * Math.PI)) + dice.between(-6, 6);
  const wet = temperature <= 1 ? 'snowy' : 'rainy';
  const weather = dice.pickKey<Weather>({ sunny: temperature > 15 ? 5 : 2, cloudy: 3, [wet]: 3 });

  const circumstances = [place, weather, daypart, dow, ...(temperature >= 22 ? ['hot'] : [])];
  const oddsOf = (mood: Mood): number =>
    circumstances.reduce((odds, name) => odds * (pulls[name]?.[mood] ?? 1), 1);
  const odds = Object.fromEntries(moods.map((mood) => [mood, oddsOf(mood)])) as Record<Mood, number>;
  return { place, weather, temperature, moods: odds };
}
