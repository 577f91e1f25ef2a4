import type { Basis } from '../../engine/neighbours/preferenceMatrix.js';
import type { ItemBasis } from '../../features/similarity/similarItems.js';
import { describedEnum } from '../common/describedEnum.js';

const ofEvents = {
  RATINGS: "A user's latest rating of each item.",
  COUNTS: "The summed weight of a user's events with each item.",
};

export const UserBasisEnum = describedEnum<Basis>('UserBasis', 'What users are compared by.', ofEvents);

export const ItemBasisEnum = describedEnum<ItemBasis>('ItemBasis', 'What items are compared by.', {
  ...ofEvents,
  ATTRIBUTES: "The items' own attributes.",
});
