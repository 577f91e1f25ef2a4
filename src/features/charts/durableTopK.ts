import type { Database } from '../../platform/database/Database.js';
import type { Caller } from '../keys/Caller.js';
import { type Named, namedAt } from '../live/namedAt.js';
import type { Replica } from '../live/Replica.js';
import type { ChartWindow } from './ChartWindow.js';
import { type ChartDraft, checkChart } from './checkChart.js';
import { checkDurability } from './checkDurability.js';
import { findDurable } from './findDurable.js';
import { permittedChart } from './permittedChart.js';

export interface DurableResult extends Named {
  periods: number;
  window: ChartWindow;
}

export async function durableTopK(
  db: Database,
  replica: Replica,
  caller: Caller,
  input: ChartDraft & { durability: number },
): Promise<DurableResult[]> {
  const spec = permittedChart(caller, replica, checkChart(replica.configuration.dataset, input));
  checkDurability(input.durability, ['input']);
  return (await findDurable(db, replica, spec, input.durability)).map(({ code, periods }) => ({
    ...namedAt(replica, spec.domain, code),
    periods,
    window: spec.window,
  }));
}
