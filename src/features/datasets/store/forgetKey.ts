import type { TransactionSql } from 'postgres';
import type { Bias } from '../../biases/Bias.js';
import type { EntityRef } from '../../entities/EntityRef.js';
import type { Rules } from '../../recommenders/Rules.js';
import type { Dataset, Derivation } from '../Dataset.js';

/**
 * Takes an erased entity's key out of all stored configuration, old versions too. It locks the dataset's row, as
 * every change of configuration does. Returns whether it changed anything: the caller's change then needs `settings`.
 */
export async function forgetKey(
  transaction: TransactionSql,
  dataset: Dataset,
  ref: EntityRef,
): Promise<boolean> {
  await transaction`SELECT FROM dataset WHERE id = ${dataset.id} FOR NO KEY UPDATE`;
  let changed = 0;
  for (const forget of [forgetInBiases, forgetInRules, forgetInGroups]) {
    changed += await forget(transaction, dataset.id, ref);
  }
  return changed > 0;
}

async function forgetInBiases(
  sql: TransactionSql,
  datasetId: number,
  { domain, key }: EntityRef,
): Promise<number> {
  const named = JSON.stringify([{ domain, key }]);
  const biases = await sql<(Pick<Bias, 'entities' | 'when'> & { id: number })[]>`
    SELECT id, entities, "when" FROM bias
    WHERE dataset_id = ${datasetId} AND (entities @> ${named}::text::jsonb OR "when" @> ${named}::text::jsonb)`;
  const isOther = (ref: EntityRef): boolean => ref.domain !== domain || ref.key !== key;
  const namesDomain = (refs: EntityRef[]): boolean => refs.some((ref) => ref.domain === domain);
  for (const bias of biases) {
    const entities = bias.entities.filter(isOther);
    const when = bias.when.filter(isOther);
    await sql`
      UPDATE bias SET entities = ${JSON.stringify(entities)}::text::jsonb, "when" = ${JSON.stringify(when)}::text::jsonb,
        version = version + 1
      WHERE id = ${bias.id}`;
    // Without the last key of a domain, the condition would hold for everyone. The bias is switched off rather than
    // deleted, since requests and recommenders name it.
    if (entities.length === 0 || namesDomain(bias.when) !== namesDomain(when)) {
      await sql`UPDATE bias SET strength = 0, share = NULL WHERE id = ${bias.id}`;
    }
  }
  return biases.length;
}

async function forgetInRules(
  sql: TransactionSql,
  datasetId: number,
  { domain, key }: EntityRef,
): Promise<number> {
  const pinned = JSON.stringify({ pins: [{ key }] });
  const boosted = JSON.stringify({ boosts: [{ keys: [key] }] });
  const versions = await sql<{ id: number; rules: Rules }[]>`
    SELECT id, rules FROM recommender_version
    WHERE recommender_id IN (SELECT id FROM recommender WHERE dataset_id = ${datasetId}) AND target = ${domain}
      AND (rules @> ${pinned}::text::jsonb OR rules @> ${boosted}::text::jsonb)`;
  for (const { id, rules } of versions) {
    const pins = rules.pins.filter((pin) => pin.key !== key);
    const boosts = rules.boosts.flatMap((boost) => {
      const keys = boost.keys.filter((other) => other !== key);
      // With no keys, a boost would apply to every target that passes its conditions.
      return keys.length === 0 && boost.keys.length > 0 ? [] : [{ ...boost, keys }];
    });
    const rest = JSON.stringify({ ...rules, pins, boosts });
    await sql`UPDATE recommender_version SET rules = ${rest}::text::jsonb WHERE id = ${id}`;
  }
  return versions.length;
}

async function forgetInGroups(
  sql: TransactionSql,
  datasetId: number,
  { domain, key }: EntityRef,
): Promise<number> {
  const grouped = JSON.stringify({ source: domain, groups: [{ keys: [key] }] });
  const domains = await sql<{ id: number; derivation: Derivation & { kind: 'groups' } }[]>`
    SELECT id, derivation FROM domain WHERE dataset_id = ${datasetId} AND derivation @> ${grouped}::text::jsonb`;
  for (const { id, derivation } of domains) {
    const groups = derivation.groups.map(({ name, keys }) => ({
      name,
      keys: keys.filter((other) => other !== key),
    }));
    await sql`UPDATE domain SET derivation = ${JSON.stringify({ ...derivation, groups })}::text::jsonb WHERE id = ${id}`;
  }
  return domains.length;
}
