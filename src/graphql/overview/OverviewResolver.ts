import { Ctx, Query, Resolver } from 'type-graphql';
import { requireDataset } from '../../features/datasets/requireDataset.js';
import type { Context } from '../Context.js';
import { DatasetArg } from '../datasets/DatasetArg.js';
import { Requires } from '../Requires.js';
import { OverviewType } from './OverviewType.js';
import { TrafficType } from './TrafficType.js';

@Resolver()
export class OverviewResolver {
  @Requires('READ')
  @Query(() => OverviewType, { description: "Figures that describe a dataset's log." })
  async overview(@DatasetArg() dataset: string, @Ctx() { live }: Context): Promise<OverviewType> {
    return new OverviewType(await live.replicaOf(dataset));
  }

  @Requires('READ')
  @Query(() => TrafficType, { description: "This server's recommendation requests of the last hour." })
  async traffic(@DatasetArg() dataset: string, @Ctx() { db, traffic }: Context): Promise<TrafficType> {
    return traffic.report((await requireDataset(db, dataset)).id);
  }
}
