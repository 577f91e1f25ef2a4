import type { Database } from '../../platform/database/Database.js';
import type { Attribute, Dataset } from '../datasets/Dataset.js';
import { requireLoggedDomain } from '../entities/requireLoggedDomain.js';
import type { ExportOptions, ExportResult } from './ExportResult.js';
import type { Cell } from './RowFormat.js';
import { type EntityRow, Snapshot } from './store/Snapshot.js';
import { unusedName } from './unusedName.js';
import { writeRows } from './writeRows.js';

/** Writes one domain as a catalogue: the item domain by default. */
export function exportEntities(
  db: Database,
  dataset: Dataset,
  options: ExportOptions & { domain?: string },
): Promise<ExportResult> {
  return Snapshot.use(db, dataset, async (snapshot) => {
    const { id, name, attributes } = requireLoggedDomain(snapshot.dataset, options.domain ?? 'item', [
      'domain',
    ]);
    const names = attributes.map((attribute) => attribute.name);
    const [key, label] = ['key', 'label'].map((column) => unusedName(column, 'entity', names));
    async function* batches(): AsyncGenerator<Cell[][]> {
      for await (const entities of snapshot.entities([id], { inUse: true })) {
        yield entities.map((entity) => [
          entity.key,
          entity.label,
          ...attributes.map((attribute) => cellOf(entity, attribute)),
        ]);
      }
    }
    const rowCount = await writeRows({ columns: [key, label, ...names], batches: batches() }, options);
    const importOptions: ExportResult['importOptions'] = { domain: name, key, label };
    for (const kind of ['TEXT', 'LIST']) {
      const ofKind = attributes
        .filter((attribute) => attribute.kind === kind)
        .map((attribute) => attribute.name);
      if (ofKind.length > 0) importOptions[kind.toLowerCase()] = ofKind;
    }
    return { rowCount, importOptions };
  });
}

/** One value of a list attribute is written as a list too, so that a separator in it stays part of it. */
function cellOf({ attributes }: EntityRow, { name, kind }: Attribute): Cell {
  if (!attributes || !Object.hasOwn(attributes, name)) return null;
  return kind === 'LIST' ? [attributes[name]].flat().map(String) : attributes[name];
}
