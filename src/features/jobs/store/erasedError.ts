/** Stands in for an error that may have quoted an erased key. */
export const erasedError =
  'The job failed. The reason is not kept, since it could quote an entity that was erased. Start it again to see it.';
