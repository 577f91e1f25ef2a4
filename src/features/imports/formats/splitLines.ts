import { limits } from '../../../platform/limits.js';
import { rowTooLong } from './rowTooLong.js';

export interface NumberedText {
  line: number;
  text: string;
}

/** Cuts a stream of text into the lines that are not empty. */
export async function* splitLines(
  pieces: AsyncIterable<string>,
  longest: number = limits.rowLength,
): AsyncGenerator<NumberedText[]> {
  let pending = '';
  let line = 1;
  const numbered = (texts: string[]): NumberedText[] =>
    texts.map((text) => ({ line: line++, text })).filter(({ text }) => text.trim() !== '');
  for await (const piece of pieces) {
    const texts = piece.split('\n');
    texts[0] = pending + texts[0];
    if (texts[0].length > longest) throw rowTooLong(line, longest);
    pending = texts.pop()!;
    yield numbered(texts);
  }
  yield numbered([pending]);
}
