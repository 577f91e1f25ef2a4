import { registerEnumType } from 'type-graphql';
import type { Scope } from '../../features/keys/Caller.js';

export const ScopeEnum: { [Name in Scope]: Name } = {
  RECOMMEND: 'RECOMMEND',
  RECORD: 'RECORD',
  READ: 'READ',
  EDIT: 'EDIT',
  ADMIN: 'ADMIN',
};

registerEnumType(ScopeEnum, {
  name: 'Scope',
  description: 'Something that a key may do.',
  valuesConfig: {
    RECOMMEND: { description: 'Rank items. Reveals no users, no history and only public attributes.' },
    RECORD: { description: 'Write events and entities.' },
    READ: { description: 'Read all data and configuration. Implies RECOMMEND.' },
    EDIT: {
      description:
        'Change biases, rules, recommenders and derived domains, and hide entities, but delete no data. Implies READ.',
    },
    ADMIN: { description: 'Everything, including datasets, deletion and keys.' },
  },
});
