import { useState } from 'react';
import type { Schema } from '../../api/graphql';
import { useApi } from '../../api/useApi';
import { useSettled } from '../../api/useSettled';
import { columnUses, firstUses, optionsOfUses, withUse } from './columnUses';
import { PreviewQuery } from './Preview';
import type { Source } from './Source';

export type Options = Schema<'EventImportInput'> & Schema<'CatalogueImportInput'>;

/** A change to one of these may give other columns. */
const ofLayout = ['encoding', 'delimiter', 'sheet', 'columns', 'domain'];

/**
 * How a file is to be read, and a dry run of that. The first run brings what the dataset remembers and what the server
 * guesses. From then on the form says everything, so that what it shows is what is done.
 */
export function useReading({ upload, dataset, kind }: Source, active: boolean) {
  const [options, setOptions] = useState<Options>({});
  const [columns, setColumns] = useState<{ names: string[]; uses: string[] } | null>(null);

  // Only the first run compares the header, so what it found waits here for the person's word.
  const [header, setHeader] = useState<{ difference: string; accepted: boolean } | null>(null);

  const assigned = columns && { fresh: true, ...optionsOfUses(columns.names, columns.uses, kind) };
  const input = { upload, [kind]: { ...options, ...assigned } };
  const settled = useSettled(input, 400);
  const answer = useApi(PreviewQuery, active ? { dataset, input: settled } : null);
  const current = !answer.busy && JSON.stringify(settled) === JSON.stringify(input);

  const preview = answer.data?.importPreview;
  if (preview && current && !columns) {
    setColumns({ names: preview.columns.map(({ name }) => name), uses: firstUses(preview, kind) });
    setHeader(preview.headerDifference ? { difference: preview.headerDifference, accepted: false } : null);
    setOptions({ ...fileOptionsIn(preview.recalled as object, kind), ...options });
  }

  return {
    answer,
    input,
    options,
    uses: columns?.uses,
    header,
    acceptHeader: (accepted: boolean) => setHeader(header && { ...header, accepted }),
    /** The dry run on show is of the present choices. */
    checked: current && columns !== null && !answer.failure,
    setUse: (index: number, use: string) =>
      columns && setColumns({ ...columns, uses: withUse(columns.uses, index, use, kind) }),
    setOptions(changes: Options) {
      setOptions({ ...options, ...changes });
      if (ofLayout.some((name) => name in changes)) setColumns(null);
    },
  };
}

/** The remembered options that name no column, with enums spelt as the API spells them. */
function fileOptionsIn(recalled: object, kind: Source['kind']): Options {
  const entries = Object.entries(recalled)
    .filter(([name]) => !(name in columnUses[kind]))
    .map(([name, value]) => [
      name,
      ['timeFormat', 'decimal'].includes(name) ? value.toUpperCase().replaceAll('-', '_') : value,
    ]);
  return Object.fromEntries(entries);
}
