import type { TransactionSql } from 'postgres';
import { AttributeRegistry, type AttributeRow } from '../AttributeRegistry.js';
import type { CheckedUpdate } from '../checkEntityUpdate.js';

const lockClass = 1_635_021_938;

/** The dataset's attributes. Writes that will change them take turns, so that a name gets one spelling. */
export async function openAttributes(
  transaction: TransactionSql,
  datasetId: number,
  updates: readonly CheckedUpdate[],
): Promise<AttributeRegistry> {
  const read = (): Promise<AttributeRow[]> => transaction<AttributeRow[]>`
    SELECT domain_id AS "domainId", name, kind FROM attribute
    WHERE domain_id IN (SELECT id FROM domain WHERE dataset_id = ${datasetId})`;
  const trial = new AttributeRegistry(await read());
  for (const { domainId, attributes } of updates) {
    for (const [name, value] of attributes) trial.register(domainId, name, value);
  }
  if (trial.changed.size === 0) return trial;
  await transaction`SELECT pg_advisory_xact_lock(${lockClass}, ${datasetId})`;
  return new AttributeRegistry(await read());
}

/** Returns whether anything changed. The caller holds the dataset's row, as for any change of configuration. */
export async function saveAttributes(
  transaction: TransactionSql,
  registry: AttributeRegistry,
): Promise<boolean> {
  if (registry.changed.size === 0) return false;
  await transaction`
    INSERT INTO attribute (domain_id, name, kind)
    SELECT * FROM json_to_recordset(${JSON.stringify([...registry.changed])}::text::json)
      AS given ("domainId" int, name text, kind attribute_kind)
    ON CONFLICT (domain_id, name) DO UPDATE SET kind = excluded.kind`;
  return true;
}
