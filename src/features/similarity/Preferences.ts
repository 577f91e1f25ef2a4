import type { Compute } from '../../compute/Compute.js';
import type { Basis } from '../../engine/neighbours/preferenceMatrix.js';
import type { SparseMatrix } from '../../engine/neighbours/SparseMatrix.js';
import { PromiseCache } from '../../platform/PromiseCache.js';
import { typeWeightsOf } from '../events/typeWeightsOf.js';
import type { Dictionary } from '../live/Dictionary.js';
import type { Replica } from '../live/Replica.js';
import type { RoleDomain } from './requireRole.js';

/** The ratings or counts between two domains as of one moment, a row for each entity of the first. */
export class Preferences {
  private readonly clusterings = new PromiseCache<Int32Array>(4);

  constructor(
    readonly matrix: SparseMatrix,
    readonly basis: Basis,
    private readonly rows: Dictionary,
    private readonly compute: Compute,
  ) {}

  /** From the events before a time, or all. Costs a few passes over the log, on a thread. */
  static async build(
    { events, catalogue, compute, configuration }: Replica,
    domains: readonly [rows: RoleDomain, columns: RoleDomain],
    basis: Basis | null,
    before = Infinity,
  ): Promise<Preferences> {
    const table = events.snapshot();
    const [rows, columns] = domains.map((domain) => ({
      codes: table.codes[catalogue.columnOf(domain.id)],
      count: catalogue.dictionaryOf(domain).size,
    }));
    const source = { table, rows, columns, typeWeights: typeWeightsOf(configuration.dataset), basis, before };
    const built = await compute.query(table.count, 'preferenceMatrix', source);
    return new Preferences(built.matrix, built.basis, catalogue.dictionaryOf(domains[0]), compute);
  }

  /** Each row's cluster, or null if there is to be only one. */
  async clusters(count: number, seed: number): Promise<Int32Array | null> {
    if (count === 1) return null;
    const { matrix, rows, compute } = this;
    const cost = 20 * count * matrix.start[matrix.rowCount];
    return this.clusterings.get(`${count} ${seed}`, () =>
      compute.build(cost, 'kMeans', matrix, count, rows.keys.slice(0, matrix.rowCount), seed),
    );
  }
}
