import type { FieldChange } from './AuditEntry.js';

/** For values that are known to hold no entity's key. */
export function fieldsSetTo(values: Record<string, unknown>): FieldChange[] {
  return Object.entries(values)
    .filter(([, value]) => value != null)
    .map(([field, value]) => ({ field, before: null, after: JSON.stringify(value) }));
}
