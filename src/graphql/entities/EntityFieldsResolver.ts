import { Args, Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import { z } from 'zod';
import type { Attributes } from '../../features/entities/Entity.js';
import { publicAttributes } from '../../features/entities/publicAttributes.js';
import { earliestTime } from '../../features/events/earliestTime.js';
import { historyOf } from '../../features/events/historyOf.js';
import { type Connection, connectionOf, JSONScalar, PageArgs, paginate } from '../common/index.js';
import type { Context } from '../Context.js';
import { type EventRoot, PastEventType, toEventRoot } from '../events/PastEventType.js';
import { Requires } from '../Requires.js';
import { type EntityRoot, EntityType } from './EntityType.js';

const EventConnection = connectionOf('Event', () => PastEventType);
const historyPosition = z.tuple([z.int().min(earliestTime).nullable(), z.guid(), z.int32()]);

@Resolver(() => EntityType)
export class EntityFieldsResolver {
  @FieldResolver(() => JSONScalar, {
    description:
      'An object of texts, numbers and lists of text. A key without READ sees only the public ones.',
  })
  attributes(@Root() entity: EntityRoot, @Ctx() { caller }: Context): Attributes {
    return caller.scopes.has('READ') ? entity.attributes : publicAttributes(entity.dataset, entity);
  }

  @Requires('READ')
  @FieldResolver(() => EventConnection, {
    description:
      'The events that name it: newest first, and those without a time last. Empty in a derived domain.',
  })
  history(
    @Root() entity: EntityRoot,
    @Args(() => PageArgs) page: PageArgs,
    @Ctx() { db }: Context,
  ): Promise<Connection<EventRoot>> {
    const { dataset } = entity;
    return paginate(page, {
      position: historyPosition,
      positionOf: (event: EventRoot) => event.position,
      load: async (after, limit) =>
        (await historyOf(db, dataset, entity, after, limit)).map((event) => toEventRoot(event, dataset)),
    });
  }
}
