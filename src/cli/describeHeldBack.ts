/** One line, or none if nothing was held back. */
export function describeHeldBack(domains: readonly string[]): string[] {
  if (domains.length === 0) return [];
  return [
    `Held back, as following from the target: ${domains.join(', ')}. Pass --context if your queries do hold them.`,
  ];
}
