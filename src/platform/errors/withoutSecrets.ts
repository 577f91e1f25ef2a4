/** A message as it may be logged. Programs put values in quotes, so all from the first quote to the last is left out. */
export function withoutSecrets(message: string): string {
  return message
    .replace(/(?<!\w)["'`].*["'`]/s, '"…"')
    .replace(/:\/\/.*@/s, '://…@')
    .replace(/(password=|mdr_)\S+/gi, '$1…')
    .slice(0, 500);
}
