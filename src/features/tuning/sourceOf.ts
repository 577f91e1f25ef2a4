import { settingDefinitions } from '../recommenders/settingDefinitions.js';
import type { SignalKind, SignalSource } from '../recommenders/Signal.js';

export function sourceOf(kind: SignalKind, rest: Partial<SignalSource> = {}): SignalSource {
  const regularisation = settingDefinitions.regularisation.default;
  return { kind, domains: [], eventHalfLifeDays: 0, saturation: 0, regularisation, ...rest };
}
