import type { TransactionSql } from 'postgres';
import type { EventFact } from '../../changes/Change.js';
import { fingerprintOfContent } from '../fingerprintOfContent.js';
import { maxListedFacts } from '../maxListedFacts.js';
import { factOfRow } from './factOfRow.js';

type Moved = { count: number; change: { removed: EventFact[]; added: EventFact[] } | { rebuild: true } };

/**
 * Makes every event that names one entity name another of its domain. Content fingerprints are computed anew, so that
 * an import still recognises these events. The caller holds the dataset's row.
 */
export async function moveEvents(
  transaction: TransactionSql,
  datasetId: number,
  fromId: number,
  toId: number,
): Promise<Moved> {
  const removed: EventFact[] = [];
  const added: EventFact[] = [];
  let count = 0;
  await transaction`
    DECLARE moving CURSOR FOR
    SELECT fingerprint, copy, ${factOfRow(transaction)} AS fact FROM event WHERE entity_ids @> ARRAY[${fromId}::int]`;
  for (;;) {
    const rows = await transaction<
      { fingerprint: string; copy: number; fact: EventFact }[]
    >`FETCH 10000 FROM moving`;
    if (rows.length === 0) break;
    const facts = rows.map(({ fact: [ids, ...rest] }): EventFact => [
      ids.map((id) => (id === fromId ? toId : id)).sort((a, b) => a - b),
      ...rest,
    ]);
    await transaction`
      UPDATE event SET entity_ids = moved.entity_ids::int[], fingerprint = moved.next
      FROM unnest(
        ${rows.map(({ fingerprint }) => fingerprint)}::uuid[],
        ${rows.map(({ copy }) => copy)}::int[],
        ${facts.map(([ids]) => `{${ids.join()}}`)}::text[],
        ${rows.map((row, index) => (row.copy === 0 ? row.fingerprint : fingerprintOfContent(facts[index])))}::uuid[]
      ) AS moved (fingerprint, copy, entity_ids, next)
      WHERE dataset_id = ${datasetId} AND event.fingerprint = moved.fingerprint AND event.copy = moved.copy`;
    count += rows.length;
    if (2 * count > maxListedFacts) continue;
    removed.push(...rows.map(({ fact }) => fact));
    added.push(...facts);
  }
  await transaction`CLOSE moving`;
  return { count, change: 2 * count > maxListedFacts ? { rebuild: true } : { removed, added } };
}
