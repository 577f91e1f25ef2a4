import { useState } from 'react';

export type Paging = ReturnType<typeof usePaging>;

/** The place in a connection, one page at a time. Another `subject`, such as a search, starts at the top. */
export function usePaging(subject = '') {
  const [place, setPlace] = useState({ subject, cursors: [] as string[] });
  const cursors = place.subject === subject ? place.cursors : [];
  return {
    after: cursors.at(-1),
    page: cursors.length + 1,
    forward: (cursor: string) => setPlace({ subject, cursors: [...cursors, cursor] }),
    back: () => setPlace({ subject, cursors: cursors.slice(0, -1) }),
  };
}
