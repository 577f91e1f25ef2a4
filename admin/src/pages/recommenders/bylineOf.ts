import { format } from '../../text/format';
import type { Recommender } from './Recommender';

export function bylineOf({ version, author, savedAt }: Recommender): string {
  return `Version ${version}, ${author === null ? 'set up by Meander' : `published by ${author}`} on ${format.time(savedAt)}`;
}
