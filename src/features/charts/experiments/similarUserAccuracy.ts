import { predictPreferences } from '../../../engine/neighbours/predictPreferences.js';
import type { Basis } from '../../../engine/neighbours/preferenceMatrix.js';
import type { SparseMatrix } from '../../../engine/neighbours/SparseMatrix.js';
import { seededRandom } from '../../../engine/random/seededRandom.js';
import { topTargets } from '../../../engine/ranking/topTargets.js';
import { nearestTo } from '../../similarity/nearestTo.js';
import { Preferences } from '../../similarity/Preferences.js';
import type { Experiment } from './Experiment.js';
import { sampleCodes } from './sampleCodes.js';

const LEAST_ITEMS = 4;
/** How many similar users are to be found again, as in the paper, and how many predict items. */
const SIMILAR_USERS = 10;
const PREDICTING_USERS = 50;

export interface SimilarUserAccuracy {
  users: number;
  basis: Basis;
  /** The shares of the true similar users and of the hidden items that were found. */
  methods: { method: string; similarUsers: number | null; hiddenItems: number }[];
}

/** The paper's Figures 3 and 4: hides half of each sampled user's items, and looks for their similar users again. */
export async function similarUserAccuracy(experiment: Experiment): Promise<SimilarUserAccuracy | null> {
  const { replica, roles, sample, clusters: clusterCount, seed } = experiment;
  if (!roles) return null;
  const [users, items] = [roles.users, roles.items].map((domain) => replica.catalogue.dictionaryOf(domain));
  const { matrix, basis } = await Preferences.build(replica, [roles.users, roles.items], null);
  const random = seededRandom(seed);
  const eligible = [...users.keys.keys()].filter((row) => columnsOf(matrix, row).length >= LEAST_ITEMS);
  const hidden = new Map(
    sampleCodes(eligible, users, sample, random).map((row) => {
      const own = columnsOf(matrix, row);
      return [row, new Set(sampleCodes(own, items, own.length >> 1, random))];
    }),
  );
  if (hidden.size === 0) return null;
  const halved = new Preferences(without(matrix, hidden), basis, users, replica.compute);
  const hiddenCount = [...hidden.values()].reduce((sum, own) => sum + own.size, 0);
  const { compareKeys } = items;

  const methods: SimilarUserAccuracy['methods'] = [];
  for (const count of new Set([1, clusterCount])) {
    const clusters = await halved.clusters(count, seed);
    let [wanted, foundUsers, foundItems] = [0, 0, 0];
    for (const [row, own] of hidden) {
      const truth = await nearestTo(replica, roles.users, matrix, { row, k: SIMILAR_USERS, clusters: null });
      const found = await nearestTo(replica, roles.users, halved.matrix, {
        row,
        k: PREDICTING_USERS,
        clusters,
      });
      wanted += truth.length;
      foundUsers += found.slice(0, SIMILAR_USERS).filter((a) => truth.some((b) => a.row === b.row)).length;
      foundItems += predictPreferences(halved.matrix, row, found, own.size, {
        isEligible: () => true,
        compareKeys,
      }).filter(({ column }) => own.has(column)).length;
    }
    const method = count === 1 ? 'cosine' : `cosine within ${count} clusters`;
    methods.push({
      method,
      similarUsers: wanted > 0 ? foundUsers / wanted : null,
      hiddenItems: foundItems / hiddenCount,
    });
  }

  const popularity = new Float64Array(matrix.columnCount);
  for (const item of halved.matrix.column) popularity[item]++;
  let foundItems = 0;
  for (const [row, own] of hidden) {
    const kept = new Set(columnsOf(halved.matrix, row));
    const top = topTargets(popularity, own.size, { isEligible: (item) => !kept.has(item), compareKeys });
    foundItems += top.filter((item) => own.has(item)).length;
  }
  methods.push({ method: 'most popular', similarUsers: null, hiddenItems: foundItems / hiddenCount });
  return { users: hidden.size, basis, methods };
}

function columnsOf({ start, column }: SparseMatrix, row: number): Int32Array {
  return column.subarray(start[row], start[row + 1]);
}

function without(matrix: SparseMatrix, hidden: ReadonlyMap<number, ReadonlySet<number>>): SparseMatrix {
  const [start, column, value] = [matrix.start.slice(), matrix.column.slice(), matrix.value.slice()];
  let size = 0;
  for (let row = 0; row < matrix.rowCount; start[++row] = size) {
    const own = hidden.get(row);
    for (let entry = matrix.start[row]; entry < matrix.start[row + 1]; entry++) {
      if (own?.has(matrix.column[entry])) continue;
      column[size] = matrix.column[entry];
      value[size++] = matrix.value[entry];
    }
  }
  return { ...matrix, start, column: column.subarray(0, size), value };
}
