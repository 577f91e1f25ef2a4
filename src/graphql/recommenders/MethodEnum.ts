import { methodDescriptions } from '../../features/recommenders/methodDescriptions.js';
import { describedEnum } from '../common/describedEnum.js';

export const MethodEnum = describedEnum(
  'Method',
  'How a recommender scores its targets.',
  methodDescriptions,
);
