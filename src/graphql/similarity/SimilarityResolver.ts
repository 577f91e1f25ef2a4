import { Arg, Ctx, Query, Resolver } from 'type-graphql';
import { type SimilarItems, similarItems } from '../../features/similarity/similarItems.js';
import { type SimilarUsers, similarUsers } from '../../features/similarity/similarUsers.js';
import type { Context } from '../Context.js';
import { DatasetArg } from '../datasets/DatasetArg.js';
import { Requires } from '../Requires.js';
import { SimilarItemsInput, SimilarUsersInput } from './similarityInputs.js';
import { SimilarItemsType, SimilarUsersType } from './similarityTypes.js';

@Resolver()
export class SimilarityResolver {
  @Requires('READ')
  @Query(() => SimilarUsersType, {
    description: "The users most like one by cosine, and the user's predicted preferences.",
  })
  async similarUsers(
    @Ctx() { live }: Context,
    @DatasetArg() dataset: string,
    @Arg('input', () => SimilarUsersInput, { description: 'Whose, and how they are found.' })
    input: SimilarUsersInput,
  ): Promise<SimilarUsers> {
    return similarUsers(await live.replicaOf(dataset), input);
  }

  @Requires('RECOMMEND')
  @Query(() => SimilarItemsType, {
    description: 'The items most like one by cosine, on events or on attributes.',
  })
  async similarItems(
    @Ctx() { live, caller }: Context,
    @DatasetArg() dataset: string,
    @Arg('input', () => SimilarItemsInput, { description: 'The item, and how to compare.' })
    input: SimilarItemsInput,
  ): Promise<SimilarItems> {
    return similarItems(await live.replicaOf(dataset), caller, input);
  }
}
