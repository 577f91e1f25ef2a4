import type { Schema } from '../api/graphql';
import { factorLabel } from './factorLabel';
import { format } from './format';

const kinds: Record<Schema<'SignalKind'>, string> = {
  WALK: 'the walk',
  INDIRECT: 'what others lead to',
  COUNTS: 'history',
  EASE: 'related items',
  POPULARITY: 'popularity',
};

export function signalLabel(signal: {
  kind: Schema<'SignalKind'>;
  domains: string[];
  eventHalfLifeDays: number;
}): string {
  const { kind, domains, eventHalfLifeDays } = signal;
  const by = domains.length > 0 ? ` by ${factorLabel(domains)}` : '';
  return `${kinds[kind]}${by}${eventHalfLifeDays > 0 ? `, fading over ${format.count(eventHalfLifeDays, 'day')}` : ''}`;
}
