/** The row that a spreadsheet report ends with. */
export const totals = {
  name: /^\s*(grand |sub)?totals?:?\s*$/i,
  cause: 'This is a row of totals. Remove it.',
};
