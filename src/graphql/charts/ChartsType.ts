import { Arg, Field, Float, Int, ObjectType, Root } from 'type-graphql';
import type { Charts } from '../../features/charts/listCharts.js';
import { limits } from '../../platform/limits.js';
import { DateTimeScalar } from '../common/index.js';
import { NamedFields } from '../entities/NamedFields.js';
import { Requires } from '../Requires.js';
import { AggregatesField } from './AggregationType.js';
import { ChartWindowType } from './ChartWindowType.js';

@ObjectType({ simpleResolvers: true })
abstract class PeriodFields {
  @Field(() => String, { description: 'Such as `2025-03-01`, `2025-W09`, `2025-03`, `2025-Q1` or `2025`.' })
  label!: string;

  @Field(() => DateTimeScalar, { description: "The period's start." })
  from!: Date;

  @Field(() => DateTimeScalar, { description: "The period's end, exclusive." })
  to!: Date;
}

@ObjectType('ChartEntry', { simpleResolvers: true, description: 'One place in a chart.' })
class ChartEntryType extends NamedFields {
  @Field(() => Int, { description: 'From 1. Ties break by key.' })
  rank!: number;

  @Requires('READ')
  @Field(() => Float, { description: 'The summed weight of its events. In a personal chart, from 0 to 1.' })
  score!: number;
}

@ObjectType('PeriodChart', { simpleResolvers: true, description: "One period's top k." })
class PeriodChartType extends PeriodFields {
  @Field(() => [ChartEntryType], { description: 'Best first.' })
  entries!: ChartEntryType[];
}

@ObjectType('PeriodRank', { simpleResolvers: true, description: "An entity's place in one period." })
class PeriodRankType extends PeriodFields {
  @Field(() => Int, { nullable: true, description: 'From 1. Null outside the top k.' })
  rank!: number | null;

  @Requires('READ')
  @Field(() => Float, { nullable: true, description: 'As in the chart. Null outside the top k.' })
  score!: number | null;
}

@ObjectType('Charts', { description: 'The top k of each period of a window.' })
export class ChartsType extends AggregatesField {
  @Field(() => ChartWindowType, { description: 'The periods that are charted.' })
  window!: ChartWindowType;

  @Field(() => Int, {
    nullable: true,
    description: 'For personal charts, how many similar users were found.',
  })
  similarUsers!: number | null;

  @Field(() => [PeriodChartType], { description: 'Every period in order, the empty ones too.' })
  periods(@Root() charts: Charts): ReturnType<Charts['list']> {
    return charts.list(limits.listedPlaces);
  }

  @Field(() => [PeriodRankType], { description: "One entity's rank in every period." })
  rankHistory(
    @Root() charts: Charts,
    @Arg('key', () => String, { description: "The entity's key." }) key: string,
  ): ReturnType<Charts['history']> {
    return charts.history(key);
  }
}
