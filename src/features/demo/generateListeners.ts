import type { Dice } from './Dice.js';
import { type Genre, genres, type Track } from './generateTracks.js';

export interface Listener {
  key: string;
  label: string;
  age: number;
  /** The first is the stronger. */
  favouriteGenres: [Genre, Genre];
  favouriteArtist: string;
  activity: number;
}

const colours = 'Amber Azure Coral Ivory Jade Lilac Ochre Russet Silver Teal'.split(' ');
const animals =
  'Otter Badger Crane Finch Gecko Heron Lynx Marten Newt Owl Panda Quail Seal Tapir Vole Wren'.split(' ');

const typicalAge: Record<Genre, number> = {
  classical: 58,
  jazz: 50,
  soul: 44,
  'hip-hop': 28,
  electronic: 30,
  pop: 27,
  rock: 42,
  folk: 48,
};

export function generateListeners(dice: Dice, tracks: Track[]): Listener[] {
  const labels = colours.flatMap((colour) => animals.map((animal) => `${colour} ${animal}`));
  return labels.map((label, index) => {
    const first = dice.pick(genres);
    const second = dice.pick(genres.filter((genre) => genre !== first));
    return {
      key: label.toLowerCase().replace(' ', '-'),
      label,
      age: typicalAge[first] + dice.between(-9, 14),
      favouriteGenres: [first, second],
      favouriteArtist: dice.pick(tracks.filter((track) => track.genres[0] === first)).artist,
      // The first listener stands in examples, so is sure to have a history in every context.
      activity: index === 0 ? 5 : 1 / (0.2 + dice.fraction()),
    };
  });
}
