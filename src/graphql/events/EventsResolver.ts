import { Arg, Ctx, Mutation, Resolver } from 'type-graphql';
import { requireDataset } from '../../features/datasets/requireDataset.js';
import { deleteEvents } from '../../features/events/deleteEvents.js';
import { recordEvents } from '../../features/events/recordEvents.js';
import { withUserErrors } from '../common/index.js';
import type { Context } from '../Context.js';
import { DatasetArg } from '../datasets/DatasetArg.js';
import { Requires } from '../Requires.js';
import { EventInput } from './EventInput.js';
import { EventsPayload } from './EventsPayload.js';

@Resolver()
export class EventsResolver {
  @Requires('RECORD')
  @Mutation(() => EventsPayload, {
    description:
      'Records all of the batch (1,000 events is ordinary) or none. Answers after the commit; `count` is the events that were new.',
  })
  eventsRecord(
    @DatasetArg() name: string,
    @Arg('events', () => [EventInput], { description: 'The events, in any order.' }) events: EventInput[],
    @Ctx() { db, live }: Context,
  ): Promise<EventsPayload> {
    return withUserErrors(async () => ({
      count: await recordEvents(db, await requireDataset(db, name), events, live.loadedReplicaOf(name)),
    }));
  }

  @Requires('RECORD')
  @Mutation(() => EventsPayload, {
    description:
      'Deletes events by id, as if they had never been recorded. `count` is the events that were found.',
  })
  eventsDelete(
    @DatasetArg() name: string,
    @Arg('ids', () => [String], { description: 'The ids that they were recorded or imported with.' })
    ids: string[],
    @Ctx() { db }: Context,
  ): Promise<EventsPayload> {
    return withUserErrors(async () => ({
      count: await deleteEvents(db, await requireDataset(db, name), ids),
    }));
  }
}
