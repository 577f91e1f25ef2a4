import { Field, InputType, Int } from 'type-graphql';
import type { Basis } from '../../engine/neighbours/preferenceMatrix.js';
import type { ItemBasis } from '../../features/similarity/similarItems.js';
import { ItemBasisEnum, UserBasisEnum } from './basisEnums.js';

const basis = 'Defaults to RATINGS if at least half of the events have a rating, and otherwise to COUNTS.';

@InputType({ description: 'Asks for the users most like one.' })
export class SimilarUsersInput {
  @Field(() => String, { description: "The user's key." })
  user!: string;

  @Field(() => Int, { nullable: true, description: 'How many similar users. Defaults to 50.' })
  neighbours?: number | null;

  @Field(() => UserBasisEnum, { nullable: true, description: basis })
  basis?: Basis | null;

  @Field(() => Int, {
    nullable: true,
    description: "First groups users into this many clusters by k-means, and searches only the user's own.",
  })
  clusters?: number | null;

  @Field(() => Int, { nullable: true, description: 'Decides how k-means starts. Defaults to 1.' })
  seed?: number | null;
}

@InputType({ description: 'Asks for the items most like one.' })
export class SimilarItemsInput {
  @Field(() => String, { description: "The item's key." })
  item!: string;

  @Field(() => Int, { nullable: true, description: 'How many similar items. Defaults to 10.' })
  first?: number | null;

  @Field(() => ItemBasisEnum, { nullable: true, description: basis })
  basis?: ItemBasis | null;

  @Field(() => [String], {
    nullable: true,
    description: 'Compares by these attributes. ATTRIBUTES alone takes all that the key may see.',
  })
  attributes?: string[] | null;
}
