import { Arg, Ctx, Mutation, Query, Resolver } from 'type-graphql';
import { requireDataset } from '../../features/datasets/requireDataset.js';
import { eraseEntity } from '../../features/privacy/eraseEntity.js';
import { exportEntity } from '../../features/privacy/exportEntity.js';
import { mergeUser } from '../../features/privacy/mergeUser.js';
import { EntityRefInput, withUserErrors } from '../common/index.js';
import type { Context } from '../Context.js';
import { DatasetArg } from '../datasets/DatasetArg.js';
import { EntitiesPayload } from '../entities/EntitiesPayload.js';
import { EventsPayload } from '../events/EventsPayload.js';
import { toEventRoot } from '../events/PastEventType.js';
import { Requires } from '../Requires.js';
import { EntityExportType } from './EntityExportType.js';

@Resolver()
export class PrivacyResolver {
  @Requires('RECORD')
  @Mutation(() => EventsPayload, {
    description:
      "Gives an anonymous visitor's events, past and future, to a user. It cannot be undone. `count` is the events moved.",
  })
  userMerge(
    @DatasetArg() name: string,
    @Arg('visitor', () => String, { description: "The visitor's key, in the user domain." }) visitor: string,
    @Arg('user', () => String, { description: 'The key of the user that the visitor turned out to be.' })
    user: string,
    @Ctx() { db }: Context,
  ): Promise<EventsPayload> {
    return withUserErrors(async () => ({
      count: await mergeUser(db, await requireDataset(db, name), visitor, user),
    }));
  }

  @Requires('READ')
  @Query(() => EntityExportType, {
    nullable: true,
    description: 'All that is stored about one person or other entity, or null if nothing is.',
  })
  async entityExport(
    @DatasetArg() name: string,
    @Arg('entity', () => EntityRefInput, { description: 'The entity. A merged visitor gives its user.' })
    ref: EntityRefInput,
    @Ctx() { db }: Context,
  ): Promise<EntityExportType | null> {
    const dataset = await requireDataset(db, name);
    const found = await exportEntity(db, dataset, ref);
    if (!found) return null;
    const events = found.events.map((event) => toEventRoot(event, dataset));
    return { entity: { ...found.entity, dataset }, mergedKeys: found.mergedKeys, events };
  }

  @Requires('ADMIN')
  @Mutation(() => EntitiesPayload, {
    description:
      'Erases the entity, the visitors merged into it and every event that names it. Retries and imports do not bring those events back.',
  })
  entityDelete(
    @DatasetArg() name: string,
    @Arg('entity', () => EntityRefInput, { description: 'The entity. A merged visitor stands for its user.' })
    ref: EntityRefInput,
    @Ctx() { db }: Context,
  ): Promise<EntitiesPayload> {
    return withUserErrors(async () => ({
      count: await eraseEntity(db, await requireDataset(db, name), ref),
    }));
  }
}
