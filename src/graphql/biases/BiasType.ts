import { Field, Float, Int, ObjectType } from 'type-graphql';
import { EntityRef } from '../common/index.js';
import { BiasEntity } from './BiasEntity.js';
import { BiasFields } from './BiasFields.js';

/** Its root value is a `SavedBias`. */
@ObjectType('Bias', { description: 'A saved, weighted set of entities toward which rankings lean.' })
export class BiasType extends BiasFields {
  @Field(() => [BiasEntity], { description: 'The entities that it favours.' })
  entities!: BiasEntity[];

  @Field(() => [EntityRef], {
    description:
      'It applies only when the query holds, for each domain named here, one of the keys named for it.',
  })
  when!: EntityRef[];

  @Field(() => Int, { description: '1 at first, and one more with each change.' })
  version!: number;

  @Field(() => Float, {
    description: "How many results it has brought into answers, apart from the console's.",
  })
  servedCount!: number;
}
