import type { Database } from '../../platform/database/Database.js';
import { MeanderError } from '../../platform/errors/MeanderError.js';
import type { Dataset } from '../datasets/Dataset.js';
import { checkKey } from '../entities/checkKey.js';
import { requireLoggedDomain } from '../entities/requireLoggedDomain.js';
import { findEntityIds } from '../entities/store/findEntityIds.js';
import { resolveEntities } from '../entities/store/resolveEntities.js';
import { retryAfterRace } from './retryAfterRace.js';
import { loadErasures } from './store/loadErasures.js';
import { writeMerge } from './store/writeMerge.js';

/** Gives a visitor's events, past and future, to a user, and returns how many moved. Either key may be new. */
export async function mergeUser(
  db: Database,
  dataset: Dataset,
  visitor: string,
  user: string,
): Promise<number> {
  if (dataset.userDomain === null) {
    throw new MeanderError('BAD_USER_INPUT', `Dataset "${dataset.name}" has no user domain.`, ['dataset']);
  }
  checkKey(visitor, ['visitor']);
  checkKey(user, ['user']);
  if (visitor === user) {
    throw new MeanderError('BAD_USER_INPUT', 'The visitor and the user must be different keys.', ['user']);
  }
  const domainId = requireLoggedDomain(dataset, dataset.userDomain).id;
  const entities = [visitor, user].map((key) => ({ domainId, key }));

  return retryAfterRace(async () => {
    const erasures = await loadErasures(db, dataset, [{ entities }]);
    for (const [index, entity] of entities.entries()) {
      if (erasures.erasedAt(entity) === undefined || (await findEntityIds(db, [entity]))[0] !== null)
        continue;
      const message = `"${entity.key}" was erased. It can be merged once a new event names it.`;
      throw new MeanderError('NOT_FOUND', message, [index === 0 ? 'visitor' : 'user']);
    }
    await resolveEntities(db, dataset, entities, erasures);
    return writeMerge(db, dataset, entities[0], entities[1]);
  });
}
