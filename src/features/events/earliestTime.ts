/** The start of the year 1, in epoch milliseconds. */
export const earliestTime = Date.parse('0001-01-01T00:00:00Z');
