import { Arg, Args, Ctx, FieldResolver, Mutation, Resolver, Root } from 'type-graphql';
import { deleteBias } from '../../features/biases/deleteBias.js';
import { requireBiasAccess } from '../../features/biases/requireBiasAccess.js';
import { saveBias } from '../../features/biases/saveBias.js';
import type { SavedBias } from '../../features/biases/SavedBias.js';
import { listBiases } from '../../features/biases/store/listBiases.js';
import type { Dataset } from '../../features/datasets/Dataset.js';
import { requireDataset } from '../../features/datasets/requireDataset.js';
import { DeletePayload } from '../common/DeletePayload.js';
import { withUserErrors } from '../common/index.js';
import type { Context } from '../Context.js';
import { DatasetType } from '../datasets/DatasetType.js';
import { Requires } from '../Requires.js';
import { BiasEditArgs } from './BiasEditArgs.js';
import { BiasInput } from './BiasInput.js';
import { BiasPayload } from './BiasPayload.js';
import { BiasType } from './BiasType.js';

@Resolver(() => DatasetType)
export class BiasResolver {
  @FieldResolver(() => [BiasType], { description: 'Its saved biases, by name.' })
  biases(@Root() dataset: Dataset, @Ctx() { db }: Context): Promise<SavedBias[]> {
    return listBiases(db, dataset.id);
  }

  @Requires('EDIT')
  @Mutation(() => BiasPayload, {
    description: 'Creates or replaces a bias. Queries sent after the answer use it.',
  })
  biasSave(
    @Ctx() { db, caller }: Context,
    @Args(() => BiasEditArgs) { dataset: datasetName, expectedVersion }: BiasEditArgs,
    @Arg('input', () => BiasInput, { description: 'The bias.' }) input: BiasInput,
  ): Promise<BiasPayload> {
    return withUserErrors(async () => {
      const dataset = await requireDataset(db, datasetName);
      await requireBiasAccess(db, dataset, caller, input.name);
      return { bias: await saveBias(db, dataset, input, expectedVersion) };
    });
  }

  @Requires('EDIT')
  @Mutation(() => DeletePayload, { description: 'Deletes a bias that no recommender has attached.' })
  biasDelete(
    @Ctx() { db, caller }: Context,
    @Args(() => BiasEditArgs) { dataset: datasetName, expectedVersion }: BiasEditArgs,
    @Arg('name', () => String, { description: "The bias's name." }) name: string,
  ): Promise<DeletePayload> {
    return withUserErrors(async () => {
      const dataset = await requireDataset(db, datasetName);
      await requireBiasAccess(db, dataset, caller, name);
      await deleteBias(db, dataset, name, expectedVersion);
      return { deletedName: name };
    });
  }
}
