import type { FieldNode } from 'graphql';

/** One field of an answer, with fragments spread and repeats merged, as execution sees it. */
export interface Selection {
  node: FieldNode;
  children: Selection[];
}
