import { NONE } from '../../engine/log/EventTable.js';
import type { Neighbour } from '../../engine/neighbours/nearestRows.js';
import type { SparseMatrix } from '../../engine/neighbours/SparseMatrix.js';
import { topTargets } from '../../engine/ranking/topTargets.js';
import { DomainView } from '../charts/DomainView.js';
import type { Replica } from '../live/Replica.js';
import type { RoleDomain } from './requireRole.js';

/** The k entities whose rows have the greatest positive cosine to one's, none hidden. Ties break by key. */
export async function nearestTo(
  replica: Replica,
  domain: RoleDomain,
  matrix: SparseMatrix,
  search: { row: number; k: number; clusters: Int32Array | null },
): Promise<Neighbour[]> {
  if (search.row === NONE || search.row >= matrix.rowCount) return [];
  const { dictionary, hidden } = DomainView.of(replica, domain);
  const cost = matrix.start[matrix.rowCount];
  const found = await replica.compute.query(cost, 'similarRows', matrix, { ...search, hidden: hidden.codes });
  const nearest = topTargets(
    Float64Array.from(found, ({ similarity }) => similarity),
    search.k,
    {
      isEligible: () => true,
      compareKeys: (a, b) => dictionary.compareKeys(found[a].row, found[b].row),
    },
  ).map((index) => ({ row: found[index].row, similarity: Math.min(1, found[index].similarity) }));
  // One may have been hidden or erased meanwhile.
  return nearest.some(({ row }) => dictionary.details[row]?.hidden)
    ? nearestTo(replica, domain, matrix, search)
    : nearest;
}
