import type { Schema } from '../api/graphql';

export const scopes: Record<Schema<'Scope'>, { name: string; hint: string }> = {
  RECOMMEND: { name: 'Recommend', hint: 'Ask for recommendations. Sees no users and no history.' },
  RECORD: { name: 'Record', hint: 'Send events and catalogue entries, and import files into a dataset.' },
  READ: { name: 'Read', hint: 'Look at all data and settings, and change nothing.' },
  EDIT: { name: 'Edit', hint: 'Read, and change recommenders, biases and what is hidden. Deletes no data.' },
  ADMIN: { name: 'Admin', hint: 'Everything, including new datasets, erasure and keys.' },
};
