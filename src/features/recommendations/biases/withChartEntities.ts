import { limits } from '../../../platform/limits.js';
import type { Bias } from '../../biases/Bias.js';
import { recentDurable } from '../../charts/recentDurable.js';
import type { Model } from '../Model.js';

/** A bias with the targets that are in its chart now, if it has one. */
export async function withChartEntities({ replica, target }: Model, bias: Bias): Promise<Bias> {
  if (!bias.chart) return bias;
  const durable = (await recentDurable(replica, target, bias.chart)).slice(0, limits.seeds);
  return {
    ...bias,
    entities: durable.map(({ key, periods }) => ({ domain: target.name, key, weight: periods })),
  };
}
