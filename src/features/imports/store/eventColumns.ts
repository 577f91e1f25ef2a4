/** What `event` and `replaced_event` have in common. */
export const eventColumns = [
  'copy',
  'fingerprint',
  'time',
  'weight',
  'rating',
  'type_id',
  'import_id',
  'entity_ids',
  'external_id',
];
