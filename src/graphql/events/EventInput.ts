import { Field, Float, InputType } from 'type-graphql';
import { DateTimeScalar, EntityRefInput } from '../common/index.js';

@InputType({ description: 'Something that happened, such as a play or a purchase.' })
export class EventInput {
  @Field(() => String, {
    nullable: true,
    description: 'Sending an id again changes nothing, so a retry is safe.',
  })
  id?: string | null;

  @Field(() => [EntityRefInput], { description: 'At least one, and at most one per logged domain.' })
  entities!: EntityRefInput[];

  @Field(() => DateTimeScalar, { nullable: true, description: 'Defaults to now. At most a day ahead.' })
  time?: Date | null;

  @Field(() => Float, { defaultValue: 1, description: 'How much the event counts. Positive.' })
  weight!: number;

  @Field(() => String, { nullable: true, description: "The name of one of the dataset's event types." })
  type?: string | null;

  @Field(() => Float, {
    nullable: true,
    description: 'A rating on any scale. It does not change the weight.',
  })
  rating?: number | null;
}
