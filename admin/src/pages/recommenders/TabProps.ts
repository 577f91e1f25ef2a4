import type { Draft } from './Recommender';

export interface TabProps {
  draft: Draft;
  onChange(changes: Partial<Draft>): void;
}
