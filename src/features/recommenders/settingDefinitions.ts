import { limits } from '../../platform/limits.js';
import type { Range } from '../checks/checkRange.js';
import type { Settings } from './Recommender.js';

export interface SettingDefinition<Value> {
  /** The paper's value. A stored version that lacks the setting takes it too. */
  default: Value;
  range?: Range;
  description: string;
}

/** Checks, defaults, storage and the API's fields all follow from this table and `Settings`. */
export const settingDefinitions: { [Name in keyof Settings]: SettingDefinition<Settings[Name]> } = {
  method: { default: 'WALK', description: 'How targets are scored.' },
  damping: {
    default: 0.85,
    range: { min: 0, aboveMin: true, max: limits.maxDamping, maxIsLimit: true },
    description: 'The chance that the walk goes on rather than restarts. Lower stays closer to the query.',
  },
  neighbours: {
    default: 70,
    range: { min: 1, max: 1000, whole: true },
    description: 'For USER_CF and ITEM_CF: how many of the most similar users or targets count.',
  },
  dimensions: {
    default: 30,
    range: { min: 1, max: 200, whole: true },
    description: 'For PURE_SVD: how many singular vectors are kept.',
  },
  regularisation: {
    default: 500,
    range: { min: 0.1, max: 1_000_000 },
    description: 'For EASE: the ridge penalty. Higher stays closer to plain co-occurrence.',
  },
  popularityDiscount: {
    default: 0,
    range: { min: 0, max: 2 },
    description: "Divides each score by the target's weighted degree to this power. 0 is off.",
  },
  trend: {
    default: 0,
    range: { min: 0, max: 5 },
    description:
      "Multiplies each score by the target's recent share of its own weight to this power. 0 is off.",
  },
  trendHalfLifeDays: {
    default: 7,
    range: { min: 0.01, max: 36_500 },
    description: 'The age in days at which an event counts half toward the trend.',
  },
  eventHalfLifeDays: {
    default: 0,
    range: { min: 0, max: 36_500 },
    description: 'The age in days at which an event counts half in the graph. 0 is off.',
  },
  windowDays: {
    default: 0,
    range: { min: 0, max: 36_500, whole: true },
    description:
      "Ranks by the events of this many days, up to the log's present, and no older ones. 0 is off.",
  },
  saturation: {
    default: 0,
    range: { min: 0, max: 1 },
    description:
      'Makes repeats count for less: an edge weighs the summed weight of its events to the power 1 − saturation. 0 is off, and at 1 all edges weigh the same.',
  },
  excludeSeen: {
    default: true,
    description:
      "Leaves out the targets that share an event with the query's user, or its item when users are ranked.",
  },
};
