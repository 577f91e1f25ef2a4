const shown = 50;

/** The sentence that ends an error about an unknown name. */
export function choicesOf(choices: readonly { name: string }[]): string {
  if (choices.length === 0) return 'There are none yet.';
  const names = choices.slice(0, shown).map(({ name }) => name);
  return `Choose from: ${names.join(', ')}${choices.length > shown ? ` and ${choices.length - shown} more` : ''}.`;
}
