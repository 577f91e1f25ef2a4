import { timeParts } from '../../engine/log/timeParts.js';
import { type FieldPath, MeanderError } from '../../platform/errors/MeanderError.js';
import { limits } from '../../platform/limits.js';
import { checkDistinct } from '../checks/checkDistinct.js';
import { checkLength } from '../checks/checkLength.js';
import { checkName } from '../checks/checkName.js';
import { choicesOf } from '../checks/choicesOf.js';
import type { Draft } from '../checks/Draft.js';
import { checkDomainKey } from './checkDomainKey.js';
import { checkDomainName } from './checkDomainName.js';
import type { Dataset, DerivedDomain, NamedRange, ValueGroup } from './Dataset.js';
import type { Domain } from './Domain.js';
import { domainsOf } from './domainsOf.js';
import { requireDomain } from './requireDomain.js';

type RangeDraft = Draft<NamedRange> & { name: string };

export interface DerivedDomainDraft {
  name: string;
  source: string;
  ranges?: RangeDraft[] | null;
  groups?: ValueGroup[] | null;
}

export function checkDerivedDomain(
  dataset: Dataset,
  input: DerivedDomainDraft,
  field: FieldPath,
): DerivedDomain {
  const name = checkNewName(dataset, input.name, [...field, 'name']);
  const domain = checkSource(dataset, input.source, [...field, 'source']);
  const source = domain.name;
  if (input.ranges && !input.groups) {
    const ranges = checkRanges(domain, input.ranges, [...field, 'ranges']);
    return { name, derivation: { kind: 'ranges', source, ranges } };
  }
  if (input.groups && !input.ranges) {
    const groups = checkGroups(domain, input.groups, [...field, 'groups']);
    return { name, derivation: { kind: 'groups', source, groups } };
  }
  throw new MeanderError('BAD_USER_INPUT', 'Give exactly one of "ranges" and "groups".', field);
}

function checkNewName(dataset: Dataset, given: string, field: FieldPath): string {
  const name = checkDomainName(given, field);
  const kind = domainsOf(dataset).get(name)?.kind ?? 'derived';
  if (kind !== 'derived') {
    throw new MeanderError('ALREADY_EXISTS', `The name "${name}" is taken by the ${kind} domain.`, field);
  }
  if (name.includes('.')) {
    const message = 'The name of a derived domain cannot hold a dot, which marks an attribute domain.';
    throw new MeanderError('BAD_USER_INPUT', message, field);
  }
  return name;
}

function checkSource(dataset: Dataset, name: string, field: FieldPath): Domain {
  const source = requireDomain(dataset, name, field);
  if (source.kind !== 'derived') return source;
  const sources = [...domainsOf(dataset).values()].filter(({ kind }) => kind !== 'derived');
  const message = `"${source.name}" is itself derived, so it cannot be a source. ${choicesOf(sources)}`;
  throw new MeanderError('BAD_USER_INPUT', message, field);
}

/** The names become the domain's keys. */
function checkNames(parts: { name: string }[], field: FieldPath): void {
  checkLength(parts, 1, limits.rangesOrGroups, field);
  parts.forEach(({ name }, index) => checkName(name, [...field, index, 'name']));
  checkDistinct(parts, ({ name }) => `The name "${name}"`, field);
}

function checkRanges(source: Domain, drafts: RangeDraft[], field: FieldPath): NamedRange[] {
  if (source.kind === 'time' && Number.isNaN(Number(timeParts[source.name].keys[0]))) {
    throw new MeanderError(
      'BAD_USER_INPUT',
      `The keys of "${source.name}" are not numbers. Use groups.`,
      field,
    );
  }
  checkNames(drafts, field);
  const ranges = drafts.map(({ name, from = null, to = null }) => ({ name, from, to }));
  const low = (range: NamedRange): number => range.from ?? -Infinity;
  const high = (range: NamedRange): number => range.to ?? Infinity;
  ranges.forEach((range, index) => {
    if (!(low(range) < high(range))) {
      const message = `The range "${range.name}" is empty: "from" must be below "to".`;
      throw new MeanderError('BAD_USER_INPUT', message, [...field, index]);
    }
    const other = ranges
      .slice(0, index)
      .find((earlier) => low(earlier) < high(range) && low(range) < high(earlier));
    if (other) {
      const message = `The ranges "${other.name}" and "${range.name}" overlap.`;
      throw new MeanderError('BAD_USER_INPUT', message, [...field, index]);
    }
  });
  return ranges;
}

/** A group may be empty, as erasure can leave it so. */
function checkGroups(source: Domain, groups: ValueGroup[], field: FieldPath): ValueGroup[] {
  checkNames(groups, field);
  if (groups.reduce((sum, { keys }) => sum + keys.length, 0) > limits.keysPerList) {
    throw new MeanderError(
      'LIMIT_EXCEEDED',
      `The groups hold at most ${limits.keysPerList} keys in all.`,
      field,
    );
  }
  const groupOf = new Map<string, string>();
  return groups.map(({ name, keys }, index) => {
    keys.forEach((key, position) => {
      const at = [...field, index, 'keys', position];
      checkDomainKey(source, key, at);
      if (groupOf.has(key)) {
        throw new MeanderError(
          'BAD_USER_INPUT',
          `"${key}" is already in the group "${groupOf.get(key)}".`,
          at,
        );
      }
      groupOf.set(key, name);
    });
    return { name, keys };
  });
}
