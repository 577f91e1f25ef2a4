import type { EntityRef } from '../../components/fields/EntitiesField';
import type { KindName } from './kinds';

export const strategies = {
  WALK: 'Blend their tastes',
  LEAST_MISERY: 'Leave nobody unhappy',
  BORDA: 'Take a vote',
};

export const seenChoices = { usual: 'As usual', hide: 'Leave out', show: 'Allow' };

export const pageSizes = ['10', '20', '50'];

/** All that the playground asks, which its address holds. */
export interface Question {
  kind: KindName;
  recommender: string;
  compare: string | null;
  users: string[];
  items: string[];
  context: EntityRef[];
  at: string | null;
  strategy: keyof typeof strategies;
  biases: string[];
  seen: keyof typeof seenChoices;
  first: string;
}
