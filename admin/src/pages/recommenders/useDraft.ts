import { useState } from 'react';
import { useDataset } from '../../api/useDataset';
import { type Draft, draftOf, type Recommender } from './Recommender';

interface Edit {
  /** The version that the changes were made to. */
  base: Recommender;
  draft: Draft;
}

/** Unpublished changes. They last as long as the browser's tab, so looking at another page loses nothing. */
export function useDraft(published: Recommender) {
  const place = JSON.stringify(['draft', useDataset().name, published.name]);
  const [edit, setEdit] = useState<Edit | null>(() => JSON.parse(sessionStorage.getItem(place) ?? 'null'));
  const base = edit?.base ?? published;
  const draft = edit?.draft ?? draftOf(published);

  function keep(next: Edit | null) {
    setEdit(next);
    if (next) sessionStorage.setItem(place, JSON.stringify(next));
    else sessionStorage.removeItem(place);
  }

  function change(changes: Partial<Draft>) {
    const next = { ...draft, ...changes };
    keep(JSON.stringify(next) === JSON.stringify(draftOf(base)) ? null : { base, draft: next });
  }

  /** Moves these changes onto the published version. Where both changed the same part, the draft's wins. */
  function rebase() {
    const before = draftOf(base);
    const own = Object.entries(draft).filter(
      ([part, value]) => JSON.stringify(value) !== JSON.stringify(before[part as keyof Draft]),
    );
    keep({ base: published, draft: { ...draftOf(published), ...Object.fromEntries(own) } });
  }

  return { base, draft, changed: edit !== null, change, rebase, discard: () => keep(null) };
}
