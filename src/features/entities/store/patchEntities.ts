import type { TransactionSql } from 'postgres';
import { limits } from '../../../platform/limits.js';
import type { AttributeValue } from '../Entity.js';

/** What is left out stays as it is. An empty label, or a null attribute, is removed. */
export interface EntityPatch {
  id: number;
  label?: string;
  attributes?: Record<string, AttributeValue | null>;
  listed?: boolean;
  hidden?: boolean;
  delisted?: boolean;
}

export interface PatchedEntity {
  id: number;
  /** Its attributes are now past the limits. */
  overfull: boolean;
}

const patchesPerStatement = 2000;

/**
 * Applies patches to distinct entities, and returns those that really changed. Only they are locked, in the order of
 * their ids, so that a nightly catalogue holds up little and writers cannot deadlock.
 */
export async function patchEntities(
  transaction: TransactionSql,
  patches: readonly EntityPatch[],
  signal?: AbortSignal,
): Promise<PatchedEntity[]> {
  const sorted = patches.toSorted((a, b) => a.id - b.id);
  const changed: PatchedEntity[] = [];
  for (let start = 0; start < sorted.length; start += patchesPerStatement) {
    signal?.throwIfAborted();
    const part = sorted.slice(start, start + patchesPerStatement);
    const rows = await transaction<PatchedEntity[]>`
      WITH next AS (
        SELECT entity.id, patched.*
        FROM json_to_recordset(${JSON.stringify(part)}::text::json)
          AS patch (id int, label text, attributes jsonb, listed boolean, hidden boolean, delisted boolean)
        JOIN entity USING (id),
        LATERAL (SELECT
          nullif(coalesce(patch.label, entity.label), '') AS label,
          nullif(jsonb_strip_nulls(coalesce(entity.attributes, '{}') || coalesce(patch.attributes, '{}')), '{}') AS attributes,
          coalesce(patch.listed, entity.listed) AS listed,
          coalesce(patch.hidden, entity.hidden) AS hidden,
          coalesce(patch.delisted, entity.delisted) AS delisted
        ) AS patched
        WHERE merged_into_id IS NULL
          AND (patched.*) IS DISTINCT FROM (entity.label, entity.attributes, entity.listed, entity.hidden, entity.delisted)
        ORDER BY entity.id
        FOR NO KEY UPDATE OF entity
      )
      UPDATE entity
      SET label = next.label, attributes = next.attributes, listed = next.listed, hidden = next.hidden, delisted = next.delisted
      FROM next WHERE entity.id = next.id
      RETURNING entity.id, (
        SELECT count(*) > ${limits.attributesPerEntity} OR coalesce(octet_length(next.attributes::text), 0) > ${limits.attributeBytes}
        FROM jsonb_object_keys(next.attributes)
      ) AS overfull`;
    changed.push(...rows);
  }
  return changed;
}
