import { NONE } from '../../../engine/log/EventTable.js';
import { MeanderError } from '../../../platform/errors/MeanderError.js';
import { limits } from '../../../platform/limits.js';
import { requireDomain } from '../../datasets/requireDomain.js';
import { checkKey } from '../../entities/checkKey.js';
import type { Seed } from '../../entities/EntityRef.js';
import { checkWeight } from '../../events/checkWeight.js';
import type { SeedList } from '../RankingRequest.js';
import type { QuerySetting } from './Query.js';

/** A query is a set: an entity given twice, as a merged visitor and their user are, counts once, with its greater weight. */
export function checkSeeds({ dataset, catalogue }: QuerySetting, lists: readonly SeedList[]): Seed[] {
  const distinct = new Map<string, Seed>();
  let count = 0;
  for (const { field, seeds } of lists) {
    count += seeds.length;
    if (count > limits.seeds) {
      throw new MeanderError('LIMIT_EXCEEDED', `A query holds at most ${limits.seeds} entities.`, field);
    }
    seeds.forEach(({ domain: given, key, weight }, index) => {
      const domain = requireDomain(dataset, given, [...field, index, 'domain']);
      checkKey(key, [...field, index, 'key']);
      checkWeight(weight, [...field, index, 'weight']);
      const code = domain.kind === 'logged' ? catalogue.codeOf(domain, key) : NONE;
      const identity = `${domain.name}\0${code}\0${code === NONE ? key : ''}`;
      if (weight > (distinct.get(identity)?.weight ?? 0))
        distinct.set(identity, { domain: domain.name, key, weight });
    });
  }
  return [...distinct.values()];
}
