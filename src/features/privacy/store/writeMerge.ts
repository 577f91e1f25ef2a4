import type { Database } from '../../../platform/database/Database.js';
import { MeanderError } from '../../../platform/errors/MeanderError.js';
import { appendChange } from '../../changes/store/appendChange.js';
import type { Dataset } from '../../datasets/Dataset.js';
import type { EntityKey } from '../../entities/EntityKey.js';
import { moveEvents } from '../../events/store/moveEvents.js';
import { Race } from '../retryAfterRace.js';
import { lockPeople } from './lockPeople.js';

export function writeMerge(
  { sql }: Database,
  dataset: Dataset,
  visitorKey: EntityKey,
  userKey: EntityKey,
): Promise<number> {
  return sql.begin(async (transaction) => {
    const rows = await lockPeople(transaction, dataset, [visitorKey, userKey]);
    const [visitor, user] = [visitorKey, userKey].map(({ key }) => rows.find((row) => row.key === key));
    if (!visitor || !user) throw new Race();
    const userId = user.mergedIntoId ?? user.id;
    if (visitor.mergedIntoId === userId) return 0;
    if (visitor.mergedIntoId !== null) {
      throw new MeanderError('CONFLICT', `"${visitor.key}" was already merged into another user.`, [
        'visitor',
      ]);
    }
    if (userId === visitor.id) {
      throw new MeanderError('CONFLICT', `"${user.key}" was already merged into "${visitor.key}".`, ['user']);
    }

    await transaction`
      UPDATE entity SET
        label = coalesce(entity.label, visitor.label),
        attributes = coalesce(visitor.attributes || entity.attributes, entity.attributes, visitor.attributes),
        listed = entity.listed OR visitor.listed,
        hidden = entity.hidden OR visitor.hidden
      FROM entity AS visitor WHERE entity.id = ${userId} AND visitor.id = ${visitor.id}`;
    // The visitor's own visitors go along, so that one step always reaches the user.
    const visitorIds = rows.filter((row) => (row.mergedIntoId ?? row.id) === visitor.id).map(({ id }) => id);
    await transaction`
      UPDATE entity
      SET merged_into_id = ${userId}, label = NULL, attributes = NULL, listed = false, hidden = false, delisted = false
      WHERE id = ANY(${visitorIds}::int[])`;
    const { count, change } = await moveEvents(transaction, dataset.id, visitor.id, userId);
    await appendChange(transaction, dataset.id, { ...change, entityIds: [...visitorIds, userId] });
    return count;
  });
}
