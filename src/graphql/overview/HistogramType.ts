import { Field, Float, Int, ObjectType } from 'type-graphql';

@ObjectType('HistogramBin', { description: 'From `from` up to but not including `to`.' })
class HistogramBinType {
  @Field(() => Float, { nullable: true, description: 'Null for a first bin that holds outliers.' })
  from!: number | null;

  @Field(() => Float, { nullable: true, description: 'Null for a last bin that holds outliers.' })
  to!: number | null;

  @Field(() => Float, { description: "The sum of its values' events." })
  eventCount!: number;

  @Field(() => Int, { description: 'The different values within it.' })
  valueCount!: number;
}

@ObjectType('Histogram', { description: "How a domain's numbers are spread." })
export class HistogramType {
  @Field(() => Float, { description: 'The smallest number.' })
  min!: number;

  @Field(() => Float, { description: 'The largest number.' })
  max!: number;

  @Field(() => [HistogramBinType], {
    description: 'Ascending, and of one round width apart from the open ones.',
  })
  bins!: HistogramBinType[];

  @Field(() => Int, { description: 'The values that are no number, and are left out.' })
  otherValueCount!: number;
}
