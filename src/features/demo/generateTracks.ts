import type { Dice } from './Dice.js';

/** Neighbours in this list are related: a track's second genre is the next one. */
export const genres = ['classical', 'jazz', 'soul', 'hip-hop', 'electronic', 'pop', 'rock', 'folk'] as const;
export const moods = ['calm', 'focused', 'energetic', 'bright', 'wistful', 'festive'] as const;

export type Genre = (typeof genres)[number];
export type Mood = (typeof moods)[number];

export interface Track {
  key: string;
  title: string;
  artist: string;
  genres: Genre[];
  mood: Mood;
  year: number;
  popularity: number;
  /** For a passing hit, how many days ago it peaked. */
  peakDaysAgo: number | null;
}

const words = (text: string): string[] => text.split(' ');

const titleOpenings: Record<Mood, string[]> = {
  calm: words('Quiet Drowsy Gentle Still Hushed Slow Soft Moonlit'),
  focused: words('Steady Linear Patient Exact Even Plain Measured Level'),
  energetic: words('Racing Electric Restless Blazing Rapid Roaring Turbo Soaring'),
  bright: words('Golden Sunlit Breezy Lemon Open Sparkling Fresh Coral'),
  wistful: words('Faded Distant Rainy Grey Lost Misty Empty Autumn'),
  festive: words('Neon Dancing Glitter Midnight Jubilant Dizzy Confetti Loud'),
};
const titleEndings = words('Harbour Staircase Orchard Postcard Tramline Rooftop Meadow Compass');
const bandOpenings = words('Cardboard Polite Upstairs Spare Invisible Lukewarm Diagonal Borrowed');
const bandEndings: Record<Genre, string> = {
  classical: 'Teapot Consort',
  jazz: 'Umbrella Quartet',
  soul: 'Doorbell Revue',
  'hip-hop': 'Stapler Crew',
  electronic: 'Toaster Circuit',
  pop: 'Shoelace Club',
  rock: 'Wheelbarrow Union',
  folk: 'Turnip Ramblers',
};

/** Eight made-up bands per genre, each with a track in every mood. */
export function generateTracks(dice: Dice, thisYear: number): Track[] {
  return genres.flatMap((genre, genreIndex) =>
    bandOpenings.flatMap((opening, bandIndex) => {
      const related = genres[(genreIndex + 1) % genres.length];
      const debut = thisYear - dice.between(5, 45);
      return moods.map((mood, moodIndex) => {
        const ending = titleEndings[(bandIndex + genreIndex + moodIndex) % titleEndings.length];
        const title = `${titleOpenings[mood][bandIndex]} ${ending}`;
        return {
          key: title.toLowerCase().replace(' ', '-'),
          title,
          artist: `The ${opening} ${bandEndings[genre]}`,
          genres: dice.chance(0.25) ? [genre, related] : [genre],
          mood,
          year: debut + dice.between(0, 3),
          popularity: 1 / (0.1 + dice.fraction()),
          peakDaysAgo: dice.chance(0.15) ? dice.between(0, 365) : null,
        };
      });
    }),
  );
}
