import { Field, ObjectType } from 'type-graphql';
import { Payload } from '../common/index.js';
import { BiasType } from './BiasType.js';

@ObjectType({ description: 'The outcome of saving a bias.' })
export class BiasPayload extends Payload {
  @Field(() => BiasType, { nullable: true, description: 'The bias as saved. Null after a user error.' })
  bias?: BiasType;
}
