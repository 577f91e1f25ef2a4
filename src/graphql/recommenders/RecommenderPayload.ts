import { Field, ObjectType } from 'type-graphql';
import type { Recommender } from '../../features/recommenders/Recommender.js';
import { Payload } from '../common/index.js';
import { RecommenderType } from './RecommenderType.js';

@ObjectType({ description: 'The outcome of saving a version of a recommender.' })
export class RecommenderPayload extends Payload {
  @Field(() => RecommenderType, { nullable: true, description: 'The new version. Null after a user error.' })
  recommender?: Recommender;
}
