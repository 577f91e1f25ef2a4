import { timeFormats } from '../../imports/cells/timeFormats.js';

const enumValues = [...Object.keys(timeFormats), 'point', 'comma'].join('|');
/** Quoted text is the file's own, and is matched only to be passed over. */
const pieces = new RegExp(
  [
    '"[^"]*"',
    " In a shell, put it in quotes: --where '[^']*'\\.",
    '(?<![\\w-])--([a-z]+(?:-[a-z]+)*)',
    `(?<=--(?:time-format|decimal) )(${enumValues})(?![\\w-])`,
    `(?<=--time-format takes |--time-format takes .*\\), )(${enumValues})(?= \\()`,
  ].join('|'),
  'g',
);

/** An import's messages name the command's flags, such as `--time-format day-first`. This names the API's fields instead. */
export function withFieldNames(message: string): string {
  return message.replace(pieces, (found, flag?: string, value?: string, choice?: string) => {
    if (flag === 'no-repeats') return '`repeats` false';
    if (flag) return `\`${flag.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase())}\``;
    if (value ?? choice) return found.toUpperCase().replaceAll('-', '_');
    return found.startsWith('"') ? found : '';
  });
}
