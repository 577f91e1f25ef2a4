import { expect, test } from '@jest/globals';
import { popularColumns } from '../../../src/engine/baselines/popularColumns.js';
import type { Graph } from '../../../src/engine/graph/Graph.js';
import { closeRow, emptyRows, openRow, writeEdge } from '../../../src/engine/graph/Rows.js';

const rows = emptyRows(3, 8);
[[0, 1, 2, 3, 4], [2, 4], [4]].forEach((targets, node) => {
  const at = openRow(rows, targets.length);
  targets.forEach((target, index) => writeEdge(rows, at + index, target, target === 0 ? 100 : 1, 1));
  closeRow(rows, at + targets.length, node, 1);
});
const graph = { rows, version: 1, targetCount: 6, nodeCount: 3, edgeCount: 8 } as Graph;

test.each([
  [{ targets: 9, pairs: 30 }, [4, 2, 3, 1, 0]],
  [{ targets: 3, pairs: 30 }, [4, 2, 3]],
  [{ targets: 9, pairs: 9 }, [4, 2]],
])('within %j it keeps the targets that most rows hold, ties by key', (most, targets) => {
  expect([...popularColumns(graph, most, (a, b) => b - a).targets]).toEqual(targets);
});
