/** Columns' names are compared without letter case, and without spaces, hyphens and underscores. */
export function foldName(name: string): string {
  const lower = name.normalize().trim().toLowerCase();
  return lower.replace(/[\s_-]+/g, '') || lower;
}
