import { Client, fetchExchange, mapExchange } from 'urql';
import { Failure } from './Failure';
import { session } from './session';

/** It has no cache: other people and programs change the same data, so each page asks afresh. */
export const client = new Client({
  url: '/graphql',
  preferGetMethod: false,
  exchanges: [
    mapExchange({
      onError(error) {
        if (Failure.ofRequest(error).code === 'UNAUTHENTICATED') session.expire();
      },
    }),
    fetchExchange,
  ],
});
