import { createContext, use } from 'react';
import { graphql, type ResultOf, type Schema } from './graphql';

export const ViewerQuery = graphql(`
  query Viewer {
    viewer {
      name
      scopes
      dataset
      recommenders
      expiresAt
    }
  }
`);

export const ViewerContext = createContext<ResultOf<typeof ViewerQuery>['viewer'] | null>(null);

/** The key that is signed in. */
export function useViewer() {
  const viewer = use(ViewerContext)!;
  const can = (scope: Schema<'Scope'>) => viewer.scopes.includes(scope);
  return {
    ...viewer,
    can,
    /** For a change that reaches every recommender, which a key held to some of them may not make. */
    canForAll: (scope: Schema<'Scope'>) => can(scope) && viewer.recommenders === null,
  };
}
