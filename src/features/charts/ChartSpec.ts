import type { TypeWeights } from '../../engine/durable/chartPeriods.js';
import type { Domain } from '../datasets/Domain.js';
import type { NeighbourSpec } from '../similarity/checkNeighbours.js';
import type { ChartWindow } from './ChartWindow.js';

/** A checked request for the top k of each period. */
export interface ChartSpec {
  domain: Domain;
  window: ChartWindow;
  k: number;
  where: { domain: Domain; key: string }[];
  typeWeights: TypeWeights;
  personal: (NeighbourSpec & { mix: number; bought: TypeWeights }) | null;
  /** Leaves a period empty if too few users are behind its chart. */
  crowdsOnly?: boolean;
}
