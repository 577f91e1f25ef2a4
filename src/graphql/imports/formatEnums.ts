import { timeFormats } from '../../features/imports/cells/timeFormats.js';
import { describedEnum } from '../common/describedEnum.js';

export const TimeFormatEnum = describedEnum(
  'TimeFormat',
  'How a file writes times.',
  Object.fromEntries(Object.entries(timeFormats).map(([name, { example }]) => [name, `Such as ${example}.`])),
);

export const DecimalMarkEnum = describedEnum('DecimalMark', 'How a file writes fractions.', {
  point: 'Such as 1,234.5.',
  comma: 'Such as 1.234,5.',
});
