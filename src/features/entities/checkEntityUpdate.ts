import type { FieldPath } from '../../platform/errors/MeanderError.js';
import type { Dataset } from '../datasets/Dataset.js';
import { type AttributePatch, checkAttributes } from './checkAttributes.js';
import { checkEntityRef } from './checkEntityRef.js';
import { checkText } from './checkText.js';
import type { EntityKey } from './EntityKey.js';
import type { EntityRef } from './EntityRef.js';

export interface EntityUpdate extends EntityRef {
  /** Null keeps the label, and empty text removes it. */
  label?: string | null;
  attributes?: unknown;
}

export interface CheckedUpdate extends EntityKey {
  label: string | null;
  attributes: AttributePatch;
}

export function checkEntityUpdate(dataset: Dataset, update: EntityUpdate, field: FieldPath): CheckedUpdate {
  const { domainId, key } = checkEntityRef(dataset, update, field);
  const { label = null } = update;
  if (label !== null) checkText(label, 'A label', [...field, 'label']);
  return { domainId, key, label, attributes: checkAttributes(update.attributes, [...field, 'attributes']) };
}
