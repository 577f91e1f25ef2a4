import { type DocumentNode, parse } from 'graphql';
import { messageOf } from '../../platform/errors/messageOf.js';
import { limits } from '../../platform/limits.js';
import { pastLimit } from './pastLimit.js';

const advice = 'Pass long values as variables.';

/** Null for a malformed query, which Apollo explains. */
export function parseQuery(text: string): DocumentNode | null {
  if (text.length > limits.queryLength)
    throw pastLimit(`A query holds at most # characters. ${advice}`, limits.queryLength);
  // Placing an error takes a pass over the lines, and the parser keeps every comment.
  if (text.split(/\r\n?|\n/, limits.queryLines + 1).length > limits.queryLines)
    throw pastLimit(`A query holds at most # lines. ${advice}`, limits.queryLines);
  try {
    return parse(text, { maxTokens: limits.queryTokens });
  } catch (error) {
    if (error instanceof RangeError) throw pastLimit('A query nests at most # deep.', limits.queryDepth);
    if (messageOf(error).endsWith('Parsing aborted.'))
      throw pastLimit(`A query holds at most # tokens. ${advice}`, limits.queryTokens);
    return null;
  }
}
