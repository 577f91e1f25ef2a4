import { createContext, use } from 'react';

export const DatasetNamesContext = createContext<{ names: string[]; chosen?: string }>({ names: [] });

/** The datasets that this key may read, and the chosen one. */
export function useDatasetNames() {
  return use(DatasetNamesContext);
}
