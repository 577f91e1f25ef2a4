import { partsOf } from '../configuration/partsOf.js';
import { toConfigurationFile } from '../configuration/toConfigurationFile.js';
import type { Configuration } from '../live/Configuration.js';
import type { Deed, FieldChange, Subject } from './AuditEntry.js';

const maxFields = 100;
const partName = /^(domain|attribute|derived domain|event type|bias|recommender) (.*)$/s;
/** Any other text may be an entity's key or an attribute's value, so a field that is added later is left out too. */
const harmlessText =
  /(^|\.)(target|domains?|method|kind|effect|source|attribute|biases|period|startsAt|endsAt)$/;

/** What was created, changed and deleted. With no `before`, everything is new. */
export function compareConfigurations(before: Configuration | null, after: Configuration): Deed[] {
  const old = before ? partsNotIn(before, after) : new Map<string, string[]>();
  const current = partsNotIn(after, before);
  return [...new Set([...old.keys(), ...current.keys()])].flatMap((part): Deed[] => {
    const action = !old.has(part) ? 'CREATED' : current.has(part) ? 'CHANGED' : 'DELETED';
    const changes = compareLines(old.get(part), current.get(part));
    if (action === 'CHANGED' && changes.length === 0) return [];
    const [, kind, name] = partName.exec(part)!;
    return [{ subject: kind.toUpperCase().replace(' ', '_') as Subject, name, action, changes }];
  });
}

/** Biases can be long, and writing each out as lines would slow every change. */
function partsNotIn(configuration: Configuration, other: Configuration | null): Map<string, string[]> {
  const same = new Set(other?.biases.map((bias) => JSON.stringify(bias)));
  const biases = configuration.biases.filter((bias) => !same.has(JSON.stringify(bias)));
  return partsOf(toConfigurationFile({ ...configuration, biases }));
}

function compareLines(before: string[] = [], after: string[] = []): FieldChange[] {
  const [old, current] = [before, after].map(
    (lines) => new Map(lines.map((line) => line.split(/: (.*)/s, 2) as [string, string])),
  );
  const shown = (field: string, json?: string): string | null =>
    json !== undefined && (!json.includes('"') || harmlessText.test(field)) ? json : null;
  return [...new Set([...current.keys(), ...old.keys()])]
    .filter((field) => old.get(field) !== current.get(field))
    .slice(0, maxFields)
    .map((field) => ({
      field,
      before: shown(field, old.get(field)),
      after: shown(field, current.get(field)),
    }));
}
