import { Arg, Field, Float, Int, ObjectType, Root } from 'type-graphql';
import type { Basis } from '../../engine/neighbours/preferenceMatrix.js';
import type { ItemBasis } from '../../features/similarity/similarItems.js';
import type { Prediction, SimilarUsers } from '../../features/similarity/similarUsers.js';
import { NamedFields } from '../entities/NamedFields.js';
import { ItemBasisEnum, UserBasisEnum } from './basisEnums.js';

@ObjectType('Similar', { simpleResolvers: true, description: 'An entity that is like the one asked about.' })
class SimilarType extends NamedFields {
  @Field(() => Float, { description: 'The cosine, above 0 and up to 1.' })
  similarity!: number;
}

@ObjectType('Prediction', {
  simpleResolvers: true,
  description: "What a user's similar users say of an item.",
})
class PredictionType extends NamedFields {
  @Field(() => Float, { description: 'The share of them who chose it, weighted by similarity.' })
  probability!: number;

  @Field(() => Float, { description: 'Their mean rating or count, weighted by similarity.' })
  preference!: number;

  @Field(() => Int, { description: 'How many of them chose it.' })
  similarUsers!: number;
}

@ObjectType('SimilarUsers', { description: 'The users most like one.' })
export class SimilarUsersType {
  @Field(() => UserBasisEnum, { description: 'What they were compared by.' })
  basis!: Basis;

  @Field(() => [SimilarType], { description: 'Most similar first, then by key. Empty for an unknown user.' })
  results!: SimilarType[];

  @Field(() => [PredictionType], {
    description: 'The items that they chose and the user has not: most probable first, then by preference.',
  })
  predictions(
    @Root() users: SimilarUsers,
    @Arg('first', () => Int, { defaultValue: 10, description: 'How many items.' }) first: number,
  ): Prediction[] {
    return users.predict(first);
  }
}

@ObjectType('SimilarItems', { description: 'The items most like one.' })
export class SimilarItemsType {
  @Field(() => ItemBasisEnum, { description: 'What they were compared by.' })
  basis!: ItemBasis;

  @Field(() => [SimilarType], { description: 'Most similar first, then by key. Empty for an unknown item.' })
  results!: SimilarType[];
}
