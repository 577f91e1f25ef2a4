import { Field, Float, ObjectType } from 'type-graphql';
import { DateTimeScalar } from '../common/index.js';

@ObjectType()
class TrafficFiguresType {
  @Field(() => Float, { description: 'Recommendation requests, previews aside.' })
  requests!: number;

  @Field(() => Float, { description: 'Those of them that failed.' })
  errors!: number;

  @Field(() => Float, {
    nullable: true,
    description: 'The median time to rank, in milliseconds, to within 3%. Null with no request.',
  })
  p50!: number | null;

  @Field(() => Float, { nullable: true, description: 'The 95th percentile.' })
  p95!: number | null;

  @Field(() => Float, { nullable: true, description: 'The 99th percentile.' })
  p99!: number | null;
}

@ObjectType('TrafficMinute', { description: 'The requests of one minute.' })
class TrafficMinuteType extends TrafficFiguresType {
  @Field(() => DateTimeScalar, { description: 'When it began.' })
  start!: Date;
}

@ObjectType('Traffic', { description: "A dataset's requests in the last hour, on the server that answered." })
export class TrafficType extends TrafficFiguresType {
  @Field(() => [TrafficMinuteType], { description: 'Sixty of them, oldest first.' })
  minutes!: TrafficMinuteType[];
}
