export interface Kind {
  title: string;
  hint: string;
  /** The field of the API that answers it. */
  field: string;
  /** Which role it ranks. Without one, it takes any recommender. */
  ranks?: 'userDomain' | 'itemDomain';
  users?: 'optional' | 'one' | 'several';
  items?: true;
  /** The argument that takes further entities. With it come a time and biases. */
  context?: 'context' | 'query';
}

export const kinds = {
  person: {
    title: 'For a person',
    hint: 'What to show someone, here and now. Leave the user out for an anonymous visitor.',
    field: 'recommendInContext',
    ranks: 'itemDomain',
    users: 'optional',
    context: 'context',
  },
  group: {
    title: 'For a group',
    hint: 'What several people would enjoy together.',
    field: 'recommendForGroup',
    ranks: 'itemDomain',
    users: 'several',
    context: 'context',
  },
  related: {
    title: 'Goes with',
    hint: 'What goes with an item, or with a whole basket.',
    field: 'recommendFromItems',
    ranks: 'itemDomain',
    items: true,
    context: 'context',
  },
  friends: {
    title: 'Friends',
    hint: 'The people whose taste is most like this person’s.',
    field: 'recommendFriends',
    ranks: 'userDomain',
    users: 'one',
  },
  audience: {
    title: 'Audience',
    hint: 'The people to tell about these items.',
    field: 'recommendAudience',
    ranks: 'userDomain',
    items: true,
  },
  any: {
    title: 'Anything',
    hint: 'Any entities in, and whatever the recommender ranks out.',
    field: 'recommend',
    context: 'query',
  },
} satisfies Record<string, Kind>;

export type KindName = keyof typeof kinds;
