import { item, user } from '../useLog.js';
import type { RankingCall } from './requestRanking.js';
import type { Site } from './Site.js';

function kind(name: string, target: string, query: { domain: string; key: string }[], args: object) {
  const [operation] = name.split(' ');
  return {
    name,
    operation,
    target,
    recommender: `${target}s`,
    /** The same entities as `recommend` takes them. */
    query,
    args,
    ask: (site: Site, options: object = {}, call?: RankingCall) =>
      site.ask(operation, { ...args, options: { precision: 'EXACT', ...options } }, call),
  };
}

const group = (strategy: string) =>
  kind(`recommendForGroup ${strategy}`, 'item', [user('u0'), user('u1')], { users: ['u0', 'u1'], strategy });

/** Every kind of query, on the sample's keys. */
export const kinds = [
  kind('recommend', 'item', [user('u0'), item('i2')], { query: [user('u0'), item('i2')] }),
  kind('recommendInContext', 'item', [user('u0'), { domain: 'temperature', key: '20' }], {
    user: 'u0',
    context: [{ domain: 'temperature', key: '20' }],
  }),
  group('WALK'),
  group('LEAST_MISERY'),
  group('BORDA'),
  kind('recommendFromItems', 'item', [item('i0'), item('i1')], { items: ['i0', 'i1'] }),
  kind('recommendFriends', 'user', [user('u0')], { user: 'u0' }),
  kind('recommendAudience', 'user', [item('i0')], { items: ['i0'] }),
];

export type Kind = (typeof kinds)[number];

/** Runs a check for each kind in turn, and names the kind in its failure. */
export async function forEachKind(check: (kind: Kind) => Promise<unknown>): Promise<void> {
  for (const each of kinds) {
    await check(each).catch((error) => {
      throw new Error(`${each.name}: ${error.message}`, { cause: error });
    });
  }
}
