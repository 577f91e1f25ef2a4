/** Options as they would be typed in a shell. */
export function formatOptions(options: Record<string, string | string[]>): string {
  return Object.entries(options)
    .flatMap(([name, value]) => {
      const flag = `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
      const values = name === 'where' ? [value].flat() : [[value].flat().join(',')];
      return values.map(
        (text) => `${flag} ${/^[\w,./:-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`}`,
      );
    })
    .join(' ');
}
