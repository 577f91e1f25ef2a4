/** A headline, the details that have a text in two columns, and the warnings. */
export function formatSummary(
  headline: string,
  details: Record<string, string | false | null>,
  warnings: string[],
): string {
  return [
    headline,
    ...Object.entries(details).flatMap(([name, text]) => (text ? [`  ${name.padEnd(10)} ${text}`] : [])),
    ...warnings.map((warning) => `Note: ${warning}`),
  ].join('\n');
}
