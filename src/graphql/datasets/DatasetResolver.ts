import { Arg, Ctx, FieldResolver, Float, Mutation, Query, Resolver, Root } from 'type-graphql';
import { createDataset } from '../../features/datasets/createDataset.js';
import type { Dataset } from '../../features/datasets/Dataset.js';
import { domainsOf } from '../../features/datasets/domainsOf.js';
import { requireDataset } from '../../features/datasets/requireDataset.js';
import { countEvents } from '../../features/datasets/store/countEvents.js';
import { deleteDataset } from '../../features/datasets/store/deleteDataset.js';
import { findDataset } from '../../features/datasets/store/findDataset.js';
import { listDatasets } from '../../features/datasets/store/listDatasets.js';
import { mayUseDataset } from '../../features/keys/mayUseDataset.js';
import { requireAllRecommenders } from '../../features/keys/requireAllRecommenders.js';
import { DeletePayload } from '../common/DeletePayload.js';
import { withUserErrors } from '../common/index.js';
import type { Context } from '../Context.js';
import { FiltersByDataset } from '../FiltersByDataset.js';
import { Requires } from '../Requires.js';
import { DatasetArg } from './DatasetArg.js';
import { DatasetInput } from './DatasetInput.js';
import { DatasetPayload } from './DatasetPayload.js';
import { DatasetType } from './DatasetType.js';
import { describeDomain } from './describeDomain.js';
import { DomainType } from './DomainType.js';

@Resolver(() => DatasetType)
export class DatasetResolver {
  @Requires('READ')
  @FiltersByDataset()
  @Query(() => [DatasetType], { description: 'The datasets that this key may use, by name.' })
  async datasets(@Ctx() { db, caller }: Context): Promise<Dataset[]> {
    return (await listDatasets(db)).filter(({ name }) => mayUseDataset(caller, name));
  }

  @Requires('READ')
  @Query(() => DatasetType, {
    nullable: true,
    description: 'One dataset, or null if there is none of that name.',
  })
  dataset(
    @Ctx() { db }: Context,
    @Arg('name', () => String, { description: "The dataset's name." }) name: string,
  ): Promise<Dataset | null> {
    return findDataset(db, name);
  }

  @FieldResolver(() => Float, { description: 'How many events it holds.' })
  eventCount(@Root() dataset: Dataset, @Ctx() { db }: Context): Promise<number> {
    return countEvents(db, dataset.id);
  }

  @FieldResolver(() => [DomainType], { description: 'Every domain: logged, time, attribute, then derived.' })
  domains(@Root() dataset: Dataset): DomainType[] {
    return [...domainsOf(dataset).values()].map((domain) => describeDomain(dataset, domain));
  }

  @Requires('ADMIN')
  @Mutation(() => DatasetPayload, {
    description:
      'Creates a dataset. Also creates the recommenders `items` and `users` when both roles are given.',
  })
  datasetCreate(
    @Ctx() { db }: Context,
    @Arg('input', () => DatasetInput, { description: 'The new dataset.' }) input: DatasetInput,
  ): Promise<DatasetPayload> {
    return withUserErrors(async () => ({ dataset: await createDataset(db, input) }));
  }

  @Requires('ADMIN')
  @Mutation(() => DeletePayload, {
    description:
      'Deletes a dataset for good, with its events, entities, configuration and the keys bound to it.',
  })
  datasetDelete(@Ctx() { db, caller }: Context, @DatasetArg() name: string): Promise<DeletePayload> {
    requireAllRecommenders(caller);
    return withUserErrors(async () => {
      await deleteDataset(db, await requireDataset(db, name));
      return { deletedName: name };
    });
  }
}
