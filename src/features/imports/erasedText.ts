/** Stands in the list of imports for a file name or a row condition that named an erased key. */
export const erasedText = '(erased)';
