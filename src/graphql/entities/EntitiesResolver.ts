import { Arg, Args, Ctx, Query, Resolver } from 'type-graphql';
import { z } from 'zod';
import { requireDataset } from '../../features/datasets/requireDataset.js';
import { findEntity } from '../../features/entities/findEntity.js';
import { searchEntities } from '../../features/entities/searchEntities.js';
import { type Connection, connectionOf, paginate } from '../common/index.js';
import type { Context } from '../Context.js';
import { DatasetArg } from '../datasets/DatasetArg.js';
import { Requires } from '../Requires.js';
import { EntitiesArgs } from './EntitiesArgs.js';
import { type EntityRoot, EntityType } from './EntityType.js';

const EntityConnection = connectionOf('Entity', () => EntityType);

@Resolver()
export class EntitiesResolver {
  @Requires('READ')
  @Query(() => EntityType, {
    nullable: true,
    description:
      'One entity, or null if it is in no event and not in the catalogue. A merged visitor gives its user.',
  })
  async entity(
    @DatasetArg() name: string,
    @Arg('domain', () => String, { description: 'A logged domain, in any letter case.' }) domain: string,
    @Arg('key', () => String, { description: "The entity's exact key." }) key: string,
    @Ctx() { db }: Context,
  ): Promise<EntityRoot | null> {
    const dataset = await requireDataset(db, name);
    const entity = await findEntity(db, dataset, { domain, key });
    return entity && { ...entity, dataset };
  }

  @Requires('READ')
  @Query(() => EntityConnection, {
    description: "A domain's entities that are in an event or in the catalogue, in the order of their keys.",
  })
  async entities(
    @DatasetArg() name: string,
    @Args(() => EntitiesArgs) args: EntitiesArgs,
    @Ctx() { db }: Context,
  ): Promise<Connection<EntityRoot>> {
    const dataset = await requireDataset(db, name);
    return paginate(args, {
      position: z.string(),
      positionOf: (entity: EntityRoot) => entity.key,
      load: async (after, limit) =>
        (await searchEntities(db, dataset, args, after, limit)).map((entity) => ({ ...entity, dataset })),
    });
  }
}
