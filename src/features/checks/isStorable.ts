/** PostgreSQL refuses NUL, and half a surrogate pair would reach it as another character. */
export function isStorable(text: string): boolean {
  return !text.includes('\0') && text.isWellFormed();
}
