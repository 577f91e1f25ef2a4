import type { Draft } from '../checks/Draft.js';
import type { Settings } from '../recommenders/Recommender.js';
import type { Contender } from './Contender.js';
import type { Exam } from './Exam.js';
import { plainSpec } from '../recommenders/plainSpec.js';

/** The columns of the paper's Table 2 in its order, then the methods that it lacks. EASE is defined on 0 and 1. */
const baselines: (Draft<Settings> & Pick<Settings, 'method'>)[] = [
  { method: 'POPULAR' },
  { method: 'USER_CF' },
  { method: 'PURE_SVD' },
  { method: 'ITEM_RANK' },
  { method: 'WALK' },
  { method: 'TRENDING' },
  { method: 'ITEM_CF' },
  { method: 'EASE', saturation: 1 },
];

/** Every method on the plain matrix of users and targets, with its default settings. */
export function baselinesFor({ holdout, target, anchor }: Exam): Contender[] {
  return baselines.map((settings) => {
    const { method } = settings;
    const row = { name: method, kind: 'BASELINE' as const };
    if (method === 'TRENDING' && holdout.training.events.present() === null)
      return { ...row, skipped: 'The log has no times.' };
    if (!anchor && method !== 'POPULAR' && method !== 'TRENDING')
      return { ...row, skipped: 'The log has no user domain to query by.' };
    return {
      ...row,
      spec: plainSpec(target.name, [{ domains: anchor ? [anchor.name] : [], weight: 1 }], settings),
    };
  });
}
