import { Arg, Ctx, Mutation, Resolver } from 'type-graphql';
import { checkLength } from '../../features/checks/checkLength.js';
import { requireDataset } from '../../features/datasets/requireDataset.js';
import { setHidden } from '../../features/entities/setHidden.js';
import { upsertEntities } from '../../features/entities/upsertEntities.js';
import { limits } from '../../platform/limits.js';
import { EntityRefInput, withUserErrors } from '../common/index.js';
import type { Context } from '../Context.js';
import { DatasetArg } from '../datasets/DatasetArg.js';
import { Requires } from '../Requires.js';
import { EntitiesPayload } from './EntitiesPayload.js';
import { EntityInput } from './EntityInput.js';

@Resolver()
export class CatalogueResolver {
  @Requires('RECORD')
  @Mutation(() => EntitiesPayload, {
    description:
      'Puts entities in the catalogue, all or none, merging their attributes. It never shows a hidden one.',
  })
  entitiesUpsert(
    @DatasetArg() name: string,
    @Arg('entities', () => [EntityInput], {
      description: 'The entities. Updates of one entity apply in order.',
    })
    entities: EntityInput[],
    @Arg('restoreErased', () => Boolean, {
      nullable: true,
      description: 'Saves erased keys too. By default they are skipped until a new event names them.',
    })
    restoreErased: boolean | null | undefined,
    @Ctx() { db }: Context,
  ): Promise<EntitiesPayload> {
    return withUserErrors(async () => {
      checkLength(entities, 0, limits.batchSize, ['entities']);
      return upsertEntities(db, await requireDataset(db, name), entities, {
        restoreErased: restoreErased ?? false,
      });
    });
  }

  @Requires('EDIT', 'RECORD')
  @Mutation(() => EntitiesPayload, {
    description:
      'Keeps entities out of all results. Their events still count. `count` is those newly hidden.',
  })
  entitiesHide(
    @DatasetArg() name: string,
    @Arg('entities', () => [EntityRefInput], { description: 'The entities to hide.' })
    entities: EntityRefInput[],
    @Ctx() { db }: Context,
  ): Promise<EntitiesPayload> {
    return withUserErrors(async () => ({
      count: await setHidden(db, await requireDataset(db, name), entities, true),
    }));
  }

  @Requires('EDIT', 'RECORD')
  @Mutation(() => EntitiesPayload, {
    description: 'Lets hidden or delisted entities be results again. `count` is those that were hidden.',
  })
  entitiesUnhide(
    @DatasetArg() name: string,
    @Arg('entities', () => [EntityRefInput], { description: 'The entities to show.' })
    entities: EntityRefInput[],
    @Ctx() { db }: Context,
  ): Promise<EntitiesPayload> {
    return withUserErrors(async () => ({
      count: await setHidden(db, await requireDataset(db, name), entities, false),
    }));
  }
}
