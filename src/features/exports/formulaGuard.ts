/** Text that a spreadsheet would run, behind any number of apostrophes. A signed number is only a number. */
const formula = /^(?![+-]\d+(\.\d+)?$)'*[=+\-@\t\r]/;

/** An apostrophe in front makes a cell text. Text that looks guarded gets one too, so that `remove` undoes `add`. */
export const formulaGuard = {
  add: (text: string): string => (formula.test(text) ? `'${text}` : text),
  remove: (text: string): string => (text[0] === "'" && formula.test(text.slice(1)) ? text.slice(1) : text),
};
