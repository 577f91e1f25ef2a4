import { CURVE_PIECES } from '../../engine/ranking/signalCurve.js';
import { type FieldPath, MeanderError } from '../../platform/errors/MeanderError.js';
import { limits } from '../../platform/limits.js';
import { checkDistinct } from '../checks/checkDistinct.js';
import { checkLength } from '../checks/checkLength.js';
import { checkRange } from '../checks/checkRange.js';
import { choicesOf } from '../checks/choicesOf.js';
import type { Factor } from './Recommender.js';
import { settingDefinitions } from './settingDefinitions.js';
import { type Signal, type SignalDraft, signalKinds } from './Signal.js';

const EXPONENTS = { min: -100, max: 100 };

/** A signal reads only domains that the factors read, so whatever guards or reports on those covers the mix too. */
export function checkMix(
  factors: readonly Factor[],
  drafts: readonly SignalDraft[],
  field: FieldPath,
): Signal[] {
  checkLength(drafts, 0, limits.signals, field);
  const known = [...new Set(factors.flatMap(({ domains }) => domains))];
  return drafts.map((draft, index) => checkSignal(known, draft, [...field, index]));
}

function checkSignal(known: readonly string[], draft: SignalDraft, field: FieldPath): Signal {
  const { kind, exponents } = draft;
  const refuse = (message: string, name: string): never => {
    throw new MeanderError('BAD_USER_INPUT', message, [...field, name]);
  };
  const among = (names: readonly string[]): string => choicesOf(names.map((name) => ({ name })));
  if (!Object.hasOwn(signalKinds, kind))
    refuse(`There is no signal "${kind}". ${among(Object.keys(signalKinds))}`, 'kind');

  const domains = (draft.domains ?? []).map((name) => name.toLowerCase());
  checkLength(domains, kind === 'COUNTS' || kind === 'EASE' ? 1 : 0, limits.domainsPerFactor, [
    ...field,
    'domains',
  ]);
  checkDistinct(domains, (name) => `The domain "${name}"`, [...field, 'domains']);
  const stranger = domains.find((name) => !known.includes(name));
  if (stranger !== undefined)
    refuse(`A signal reads only the factors' domains, not "${stranger}". ${among(known)}`, 'domains');

  if (exponents.length !== CURVE_PIECES)
    refuse(`A signal has ${CURVE_PIECES} exponents, not ${exponents.length}.`, 'exponents');
  for (const exponent of exponents) checkRange(exponent, EXPONENTS, [...field, 'exponents']);
  const [eventHalfLifeDays, saturation, regularisation] = (
    ['eventHalfLifeDays', 'saturation', 'regularisation'] as const
  ).map((name) => {
    const value = draft[name] ?? settingDefinitions[name].default;
    checkRange(value, settingDefinitions[name].range!, [...field, name]);
    return value;
  });
  return { kind, domains, eventHalfLifeDays, saturation, regularisation, exponents: [...exponents] };
}
