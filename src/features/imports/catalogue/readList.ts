/** The values of a cell that is a JSON list, as JSON files and exports have them. Null for any other cell. */
export function readList(text: string): string[] | null {
  if (!/^\s*\[.*\]\s*$/s.test(text)) return null;
  try {
    const values = (JSON.parse(text) as unknown[]).filter((value) => value !== null);
    return values.every((value) => typeof value !== 'object') ? values.map(String) : null;
  } catch {
    return null;
  }
}
