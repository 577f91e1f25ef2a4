import type { Scenario } from '../../features/evaluations/EvaluationReport.js';
import { describedEnum } from '../common/describedEnum.js';

export const ScenarioEnum = describedEnum<Scenario>(
  'Scenario',
  'Whether users may be offered what they already had.',
  {
    NEW_ITEMS: 'Seen targets are excluded from the lists, and their test events are left out.',
    REPEATS: 'Every target can be offered, and repeats count.',
  },
);
