import { listMetrics } from '../../../engine/evaluation/listMetrics.js';
import { isRemoved, NONE } from '../../../engine/log/EventTable.js';
import { seededRandom } from '../../../engine/random/seededRandom.js';
import { checkNeighbours } from '../../similarity/checkNeighbours.js';
import { Preferences } from '../../similarity/Preferences.js';
import type { ChartSpec } from '../ChartSpec.js';
import { ChartWindow } from '../ChartWindow.js';
import { Series } from '../Series.js';
import type { Experiment } from './Experiment.js';
import { sampleCodes } from './sampleCodes.js';

const MIXES = [0, 0.5, 1];

export interface PersonalPrecision {
  users: number;
  /** The labels of the period that is charted, and of the one that it should foretell. */
  charted: string;
  foretold: string;
  mixes: { mix: number; map: number }[];
}

/** How well a user's personal chart of the last period but one foretells the items that they chose in the last. */
export async function personalPrecision(
  experiment: Experiment,
  spec: ChartSpec,
): Promise<PersonalPrecision | null> {
  const { replica, roles, sample, seed } = experiment;
  const { catalogue, configuration } = replica;
  const { window, k, typeWeights } = spec;
  const [charted, foretold] = (await Series.open(replica, spec)).periods
    .slice(-2)
    .map(({ period }) => period);
  if (!roles || foretold === undefined) return null;
  const cut = window.startOf(foretold).getTime();
  const past = await Preferences.build(replica, [roles.users, roles.items], null, cut);

  const table = replica.events.snapshot();
  const [userOf, itemOf] = [roles.users, roles.items].map(({ id }) => table.codes[catalogue.columnOf(id)]);
  const chosen = new Map<number, Set<number>>();
  for (let event = 0; event < table.count; event++) {
    const [user, item] = [userOf[event], itemOf[event]];
    const counts =
      table.times[event] >= cut && !isRemoved(table, event) && typeWeights.get(table.typeIds[event]);
    if (counts && item !== NONE && past.matrix.start[user + 1] > past.matrix.start[user])
      chosen.set(user, (chosen.get(user) ?? new Set<number>()).add(item));
  }
  const users = catalogue.dictionaryOf(roles.users);
  const drawn = sampleCodes(chosen.keys(), users, sample, seededRandom(seed));
  if (drawn.length === 0) return null;

  const one = {
    ...spec,
    domain: roles.items,
    window: new ChartWindow(window.period, window.timeZone, charted, charted + 1),
  };
  const mixes = MIXES.map((mix) => ({ mix, map: 0 }));
  for (const user of drawn) {
    const neighbours = checkNeighbours(configuration.dataset, { user: users.keys[user] }, []);
    for (const row of mixes) {
      const personal = { ...neighbours, mix: row.mix, bought: typeWeights };
      const [chart] = await (await Series.open(replica, { ...one, personal }, past)).charts();
      row.map += listMetrics(chart.codes, chosen.get(user)!, k).map / drawn.length;
    }
  }
  const { calendar } = window;
  return {
    users: drawn.length,
    charted: calendar.labelOf(charted),
    foretold: calendar.labelOf(foretold),
    mixes,
  };
}
