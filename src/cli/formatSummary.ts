/** A headline, the details that have a text in two columns, and the warnings. A file's text cannot steer the terminal. */
export function formatSummary(
  headline: string,
  details: Record<string, string | false | null>,
  warnings: string[],
): string {
  const detail = (name: string, text: string): string[] =>
    text.split('\n').map((line, index) => `  ${(index === 0 ? name : '').padEnd(10)} ${line}`);
  return [
    headline,
    ...Object.entries(details).flatMap(([name, text]) => (text ? detail(name, text) : [])),
    ...warnings.map((warning) => `Note: ${warning}`),
  ]
    .map((line) => line.replace(/\p{Cc}/gu, '\uFFFD'))
    .join('\n');
}
