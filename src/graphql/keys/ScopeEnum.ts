import type { Scope } from '../../features/keys/Caller.js';
import { describedEnum } from '../common/describedEnum.js';

export const ScopeEnum = describedEnum<Scope>('Scope', 'Something that a key may do.', {
  RECOMMEND: 'Rank items. Reveals no users, no history and only public attributes.',
  RECORD: 'Write events and entities.',
  READ: 'Read all data and configuration. Implies RECOMMEND.',
  EDIT: 'Change biases, rules, recommenders and derived domains, and hide entities, but delete no data. Implies READ.',
  ADMIN: 'Everything, including datasets, deletion and keys.',
});
