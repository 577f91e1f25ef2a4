import { Field, Int, ObjectType } from 'type-graphql';
import { DateTimeScalar } from '../common/index.js';
import type { TimeUnit } from '../../features/overview/timelineOf.js';
import { describedEnum } from '../common/describedEnum.js';

const TimelineUnitEnum = describedEnum<TimeUnit>(
  'TimelineUnit',
  "A bucket's length, by the calendar of the dataset's zone.",
  {
    HOUR: 'An hour.',
    DAY: 'A day.',
    WEEK: 'Monday to Sunday.',
    MONTH: 'A month.',
    YEAR: 'A year.',
  },
);

@ObjectType('TimelineBucket', { description: 'One stretch of time.' })
class TimelineBucketType {
  @Field(() => DateTimeScalar, { description: 'When it begins.' })
  start!: Date;

  @Field(() => Int, { description: 'The events within it.' })
  eventCount!: number;
}

@ObjectType('Timeline', { description: 'Events over time.' })
export class TimelineType {
  @Field(() => TimelineUnitEnum, { description: 'The shortest that gives about 150 buckets or fewer.' })
  unit!: string;

  @Field(() => [TimelineBucketType], { description: 'Oldest first, empty ones too.' })
  buckets!: TimelineBucketType[];

  @Field(() => Int, { description: 'Events left out, since they are few and far from the rest.' })
  strayCount!: number;

  @Field(() => Int, { description: 'Events with no time.' })
  untimedCount!: number;
}
