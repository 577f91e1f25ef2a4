import { Arg, Args, Ctx, FieldResolver, Int, Mutation, Resolver, Root } from 'type-graphql';
import { z } from 'zod';
import { requireDataset } from '../../features/datasets/requireDataset.js';
import { requireRecommenderAccess } from '../../features/keys/requireRecommenderAccess.js';
import { deleteRecommender } from '../../features/recommenders/deleteRecommender.js';
import type { Recommender } from '../../features/recommenders/Recommender.js';
import { rollBackRecommender } from '../../features/recommenders/rollBackRecommender.js';
import { saveRecommender } from '../../features/recommenders/saveRecommender.js';
import { listVersions } from '../../features/recommenders/store/listVersions.js';
import { updateRecommender } from '../../features/recommenders/updateRecommender.js';
import { DeletePayload } from '../common/DeletePayload.js';
import { type Connection, connectionOf, PageArgs, paginate, withUserErrors } from '../common/index.js';
import type { Context } from '../Context.js';
import { Requires } from '../Requires.js';
import { EditArgs } from './EditArgs.js';
import { RecommenderInput } from './RecommenderInput.js';
import { RecommenderPayload } from './RecommenderPayload.js';
import { RecommenderType } from './RecommenderType.js';
import { RecommenderUpdateInput } from './RecommenderUpdateInput.js';

const RecommenderConnection = connectionOf('Recommender', () => RecommenderType);

const RecommenderArg = Arg('recommender', () => String, { description: "The recommender's name." });

@Resolver(() => RecommenderType)
export class RecommenderResolver {
  @FieldResolver(() => RecommenderConnection, {
    description: 'This version and the earlier ones, newest first.',
  })
  versions(
    @Root() recommender: Recommender,
    @Ctx() { db }: Context,
    @Args(() => PageArgs) page: PageArgs,
  ): Promise<Connection<Recommender>> {
    return paginate(page, {
      position: z.int32().positive(),
      positionOf: ({ version }) => version,
      load: (after, limit) =>
        listVersions(db, recommender, after === null ? recommender.version : after - 1, limit),
    });
  }

  @Requires('EDIT')
  @Mutation(() => RecommenderPayload, {
    description: 'Creates or replaces a recommender. Queries sent after the answer use it.',
  })
  recommenderSave(
    @Ctx() { db, caller }: Context,
    @Args(() => EditArgs) { dataset, expectedVersion }: EditArgs,
    @Arg('input', () => RecommenderInput, { description: 'The recommender.' }) input: RecommenderInput,
  ): Promise<RecommenderPayload> {
    requireRecommenderAccess(caller, input.name, ['input', 'name']);
    return withUserErrors(async () => ({
      recommender: await saveRecommender(db, await requireDataset(db, dataset), input, {
        caller,
        expectedVersion,
      }),
    }));
  }

  @Requires('EDIT')
  @Mutation(() => RecommenderPayload, { description: 'Saves a new version that changes only what is given.' })
  recommenderUpdate(
    @Ctx() { db, caller }: Context,
    @Args(() => EditArgs) { dataset, expectedVersion }: EditArgs,
    @RecommenderArg name: string,
    @Arg('input', () => RecommenderUpdateInput, { description: 'The changes.' })
    input: RecommenderUpdateInput,
  ): Promise<RecommenderPayload> {
    const edit = { caller, expectedVersion };
    return withUserErrors(async () => ({
      recommender: await updateRecommender(db, await requireDataset(db, dataset), name, input, edit),
    }));
  }

  @Requires('EDIT')
  @Mutation(() => RecommenderPayload, {
    description: 'Checks an old version again, and saves it as a new one.',
  })
  recommenderRollback(
    @Ctx() { db, caller }: Context,
    @Args(() => EditArgs) { dataset, expectedVersion }: EditArgs,
    @RecommenderArg name: string,
    @Arg('version', () => Int, { description: 'The version to go back to.' }) version: number,
  ): Promise<RecommenderPayload> {
    const edit = { caller, expectedVersion };
    return withUserErrors(async () => ({
      recommender: await rollBackRecommender(db, await requireDataset(db, dataset), name, version, edit),
    }));
  }

  @Requires('EDIT')
  @Mutation(() => DeletePayload, { description: 'Deletes a recommender with all its versions.' })
  recommenderDelete(
    @Ctx() { db, caller }: Context,
    @Args(() => EditArgs) { dataset, expectedVersion }: EditArgs,
    @RecommenderArg name: string,
  ): Promise<DeletePayload> {
    return withUserErrors(async () => {
      await deleteRecommender(db, await requireDataset(db, dataset), name, { caller, expectedVersion });
      return { deletedName: name };
    });
  }
}
