import type { Draft } from '../checks/Draft.js';
import type { Settings } from './Recommender.js';
import { settingDefinitions } from './settingDefinitions.js';

/** Takes each setting from `given`, or else from `base`, or else its default. */
export function completeSettings(given: Draft<Settings>, base?: Settings): Settings {
  const names = Object.keys(settingDefinitions) as (keyof Settings)[];
  const entries = names.map((name) => [
    name,
    given[name] ?? base?.[name] ?? settingDefinitions[name].default,
  ]);
  return Object.fromEntries(entries) as Settings;
}
