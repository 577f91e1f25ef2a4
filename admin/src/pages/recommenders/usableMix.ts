import type { Draft } from './Recommender';

/** A signal needs its domains among the factors'. The draft keeps the others, for when those factors come back. */
export function usableMix({ mix, factors }: Draft): Draft['mix'] {
  const read = factors.flatMap(({ domains }) => domains);
  return mix.filter(({ domains }) => domains.every((name) => read.includes(name)));
}
