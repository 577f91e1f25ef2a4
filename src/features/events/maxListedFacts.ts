/** A change to more events than this asks followers to rebuild, which is then quicker than reading the list. */
export const maxListedFacts = 100_000;
