import type { PeriodName } from '../../engine/durable/calendars.js';
import { type FieldPath, MeanderError } from '../../platform/errors/MeanderError.js';
import { limits } from '../../platform/limits.js';
import { checkLength } from '../checks/checkLength.js';
import { checkRange } from '../checks/checkRange.js';
import type { Draft } from '../checks/Draft.js';
import { checkDomainKey } from '../datasets/checkDomainKey.js';
import type { Dataset } from '../datasets/Dataset.js';
import { requireDomain } from '../datasets/requireDomain.js';
import type { EntityRef } from '../entities/EntityRef.js';
import { typeWeightsOf } from '../events/typeWeightsOf.js';
import { checkNeighbours, type NeighbourDraft } from '../similarity/checkNeighbours.js';
import type { ChartSpec } from './ChartSpec.js';
import { ChartWindow } from './ChartWindow.js';
import { checkChartSize } from './checkChartSize.js';

export type PersonalDraft = NeighbourDraft & Draft<{ mix: number; searched: string[]; bought: string[] }>;

export interface ChartDraft extends Draft<{ domain: string; where: EntityRef[]; personal: PersonalDraft }> {
  period: PeriodName;
  from: Date;
  /** Exclusive. */
  to: Date;
  k: number;
}

export function checkChart(dataset: Dataset, input: ChartDraft, field: FieldPath = ['input']): ChartSpec {
  const { period, from, to, k, personal } = input;
  const name = input.domain ?? dataset.itemDomain;
  if (name === null) {
    const message = `Dataset "${dataset.name}" has no item domain, so name the domain to chart.`;
    throw new MeanderError('BAD_USER_INPUT', message, [...field, 'domain']);
  }
  const domain = requireDomain(dataset, name, [...field, 'domain']);

  if (to <= from)
    throw new MeanderError('BAD_USER_INPUT', '"to" must be later than "from".', [...field, 'to']);
  const window = ChartWindow.covering(period, dataset.timeZone, from, to);
  checkChartSize(window.periods, k, field, 'to');

  checkLength(input.where ?? [], 0, limits.domains, [...field, 'where']);
  const where = (input.where ?? []).map((ref, index) => {
    const domain = requireDomain(dataset, ref.domain, [...field, 'where', index, 'domain']);
    checkDomainKey(domain, ref.key, [...field, 'where', index, 'key']);
    return { domain, key: ref.key };
  });

  const at = [...field, 'personal'];
  const typeWeights = typeWeightsOf(dataset, personal?.searched, [...at, 'searched']);
  return {
    domain,
    window,
    k,
    where,
    typeWeights,
    personal: personal ? checkPersonal(dataset, personal, at) : null,
  };
}

function checkPersonal(dataset: Dataset, input: PersonalDraft, field: FieldPath): ChartSpec['personal'] {
  const mix = input.mix ?? 0.5;
  checkRange(mix, { min: 0, max: 1 }, [...field, 'mix']);
  const bought = typeWeightsOf(dataset, input.bought, [...field, 'bought']);
  return { ...checkNeighbours(dataset, input, field), mix, bought };
}
