import { Arg, Field, Float, Int, ObjectType } from 'type-graphql';
import { checkRange } from '../../features/checks/checkRange.js';
import type { Domain } from '../../features/datasets/Domain.js';
import type { Replica } from '../../features/live/Replica.js';
import { censusOf } from '../../features/overview/censusOf.js';
import { histogramOf } from '../../features/overview/histogramOf.js';
import { neighboursOf } from '../../features/overview/neighboursOf.js';
import { topValues } from '../../features/overview/topValues.js';
import { limits } from '../../platform/limits.js';
import { EntityRefInput } from '../common/index.js';
import { DomainValueType } from './DomainValueType.js';
import { HistogramType } from './HistogramType.js';
import { TailPointType } from './TailPointType.js';

const FirstArg = (): ParameterDecorator =>
  Arg('first', () => Int, {
    defaultValue: 10,
    description: 'The most values to return.',
  }) as ParameterDecorator;

const counts = { min: 1, max: limits.pageSize };

@ObjectType('DomainOverview', { description: 'Figures about one domain.' })
export class DomainOverviewType {
  constructor(
    private readonly replica: Replica,
    private readonly domain: Domain,
  ) {}

  @Field(() => String, { description: "The domain's name." })
  name(): string {
    return this.domain.name;
  }

  @Field(() => Int, {
    description: 'Its values: those with an event, and those in the catalogue or its definition.',
  })
  async valueCount(): Promise<number> {
    return (await censusOf(this.replica, this.domain)).codes.length;
  }

  @Field(() => Float, { description: 'From 0 to 1: the share of the events that have a value in it.' })
  async coverage(): Promise<number> {
    const { size } = this.replica.events;
    return size && Math.min((await censusOf(this.replica, this.domain)).filledCount / size, 1);
  }

  @Field(() => [DomainValueType], { description: 'Its values, most events first, then by key.' })
  async values(
    @FirstArg() first: number,
    @Arg('search', () => String, {
      nullable: true,
      description: 'Only those whose key or label holds this, in any letter case. The very key comes first.',
    })
    search?: string | null,
  ): Promise<DomainValueType[]> {
    checkRange(first, counts, ['first']);
    return topValues(await censusOf(this.replica, this.domain), first, search ?? '');
  }

  @Field(() => [DomainValueType], { description: 'Its values that share the most events with an entity.' })
  neighbours(
    @Arg('of', () => EntityRefInput, { description: 'An entity of another, logged domain.' })
    of: EntityRefInput,
    @FirstArg() first: number,
  ): Promise<DomainValueType[]> {
    checkRange(first, counts, ['first']);
    return neighboursOf(this.replica, of, this.domain, first);
  }

  @Field(() => [TailPointType], {
    description: 'Up to 200 points along its values that have events, the last among them.',
  })
  async longTail(): Promise<TailPointType[]> {
    const { eventCounts } = await censusOf(this.replica, this.domain);
    return this.replica.compute.build(eventCounts.length, 'longTail', eventCounts);
  }

  @Field(() => HistogramType, {
    nullable: true,
    description: 'Of its values that are numbers. Null if none is.',
  })
  histogram(
    @Arg('bins', () => Int, {
      defaultValue: 40,
      description: 'Round widths give from two fifths of this up to about all.',
    })
    bins: number,
  ): Promise<HistogramType | null> {
    checkRange(bins, counts, ['bins']);
    return histogramOf(this.replica, this.domain, bins);
  }
}
