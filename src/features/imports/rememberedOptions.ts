/** The options that a dataset remembers. What may drop or replace data, such as `skipBadRows`, is asked for each time. */
export const rememberedOptions = {
  /** Needed to find the header. */
  ofFile: ['encoding', 'columns', 'delimiter', 'sheet'],
  ofColumns: [
    'user',
    'item',
    'time',
    'weight',
    'id',
    'type',
    'rating',
    'label',
    'key',
    'list',
    'text',
    'ignore',
  ],
  others: ['where', 'timeZone', 'timeFormat', 'decimal', 'listSeparator'],
} as const;
