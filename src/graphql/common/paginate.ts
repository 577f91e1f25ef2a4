import type { ZodType } from 'zod';
import { isStorable } from '../../features/checks/isStorable.js';
import { MeanderError } from '../../platform/errors/MeanderError.js';
import { limits } from '../../platform/limits.js';
import type { Connection } from './connectionOf.js';
import type { PageArgs } from './PageArgs.js';

/** A list that is read in the order of a position, such as an id or a key, so that writes do not shift its pages. */
export interface PagedList<Node, Position> {
  /** The shape of a position, such as `z.int32()`. A cursor that holds anything else is refused. */
  position: ZodType<Position>;
  positionOf(node: Node): Position;
  /** Up to `limit` entries that follow `after`, or from the start when it is null. */
  load(after: Position | null, limit: number): Promise<Node[]>;
}

export async function paginate<Node, Position>(
  { first, after }: PageArgs,
  list: PagedList<Node, Position>,
): Promise<Connection<Node>> {
  if (first < 0 || first > limits.pageSize) {
    const message = `A page holds 0 to ${limits.pageSize} entries, not ${first}.`;
    throw new MeanderError(first < 0 ? 'BAD_USER_INPUT' : 'LIMIT_EXCEEDED', message, ['first']);
  }
  const loaded = await list.load(after == null ? null : readCursor(after, list.position), first + 1);
  const nodes = loaded.slice(0, first);
  const edges = nodes.map((node) => ({ node, cursor: writeCursor(list.positionOf(node)) }));
  const pageInfo = {
    hasNextPage: loaded.length > first,
    hasPreviousPage: after != null,
    startCursor: edges.at(0)?.cursor ?? null,
    endCursor: edges.at(-1)?.cursor ?? null,
  };
  return { edges, nodes, pageInfo };
}

function writeCursor(position: unknown): string {
  return Buffer.from(JSON.stringify(position)).toString('base64url');
}

function readCursor<Position>(cursor: string, shape: ZodType<Position>): Position {
  try {
    return shape.parse(JSON.parse(Buffer.from(cursor, 'base64url').toString(), refuseUnstorable));
  } catch {
    throw new MeanderError('BAD_USER_INPUT', 'This cursor did not come from this list.', ['after']);
  }
}

function refuseUnstorable(_name: string, value: unknown): unknown {
  if (typeof value === 'string' && !isStorable(value)) throw new RangeError('No stored text is like this');
  return value;
}
