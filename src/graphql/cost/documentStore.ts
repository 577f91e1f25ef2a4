import type { ApolloServerOptions } from '@apollo/server';
import type { DocumentNode } from 'graphql';
import { cacheOfQueries } from './cacheOfQueries.js';

/** For Apollo's validated queries. Its own store weighs them without their text, so padding would fill the memory. */
export function documentStore(): ApolloServerOptions<object>['documentStore'] {
  const cache = cacheOfQueries<DocumentNode>(({ loc }) => loc!.source.body);
  return {
    get: (key) => Promise.resolve(cache.get(key)),
    set: (key, document) => Promise.resolve(void cache.set(key, document)),
    delete: (key) => Promise.resolve(cache.delete(key)),
  };
}
