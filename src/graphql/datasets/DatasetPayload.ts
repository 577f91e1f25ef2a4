import { Field, ObjectType } from 'type-graphql';
import type { Dataset } from '../../features/datasets/Dataset.js';
import { Payload } from '../common/index.js';
import { DatasetType } from './DatasetType.js';

@ObjectType({ description: 'The outcome of creating or changing a dataset.' })
export class DatasetPayload extends Payload {
  @Field(() => DatasetType, {
    nullable: true,
    description: 'The dataset as it is now. Null after a user error.',
  })
  dataset?: Dataset;
}
