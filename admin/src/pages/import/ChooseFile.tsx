import { Progress, Select, TextInput } from '@mantine/core';
import { useState } from 'react';
import { useAction } from '../../api/useAction';
import { useDatasetNames } from '../../api/useDatasetNames';
import { useViewer } from '../../api/useViewer';
import { ChoiceField } from '../../components/fields/ChoiceField';
import { Panel } from '../../components/Panel';
import { Problem } from '../../components/Problem';
import { useRoute } from '../../routing/useRoute';
import { DropZone } from './DropZone';
import type { Source } from './Source';
import { uploadFile } from './uploadFile';

const kinds = { events: 'Events: who did what, and when', catalogue: 'A catalogue: names and attributes' };

export function ChooseFile({ onUploaded }: { onUploaded(source: Source): void }) {
  const { params } = useRoute();
  const viewer = useViewer();
  const { names, chosen } = useDatasetNames();
  const mayCreate = viewer.can('ADMIN') && viewer.dataset === null;
  const [kind, setKind] = useState<Source['kind']>(
    params.get('kind') === 'catalogue' ? 'catalogue' : 'events',
  );
  // A new dataset is the default, so that a first file is not mixed into the demo by accident.
  const [existing, setExisting] = useState(mayCreate && !params.has('kind') ? null : (chosen ?? null));
  const [name, setName] = useState(viewer.dataset ?? '');
  const [sent, setSent] = useState(0);

  const upload = useAction(async (file: File) => {
    const dataset = existing ?? (name.trim() || freeName(file.name.replace(/(?!^)\..*$/, '').trim(), names));
    setSent(0);
    const id = await uploadFile(dataset, file, setSent);
    onUploaded({
      upload: id,
      fileName: file.name,
      dataset,
      kind,
      isNew: mayCreate && !names.includes(dataset),
    });
  });

  return (
    <Panel>
      <div className="fields">
        <ChoiceField
          label="The file holds"
          flex="1 1 17rem"
          choices={kinds}
          value={kind}
          onChange={(next) => {
            setKind(next);
            if (next === 'catalogue') setExisting(existing ?? chosen ?? null);
          }}
        />
        {names.length > 0 && (
          <Select
            label="Put it in"
            flex="1 1 12rem"
            placeholder="A new dataset"
            data={names}
            clearable={mayCreate}
            allowDeselect={mayCreate}
            value={existing}
            onChange={setExisting}
          />
        )}
        {existing === null && (
          <TextInput
            label={mayCreate ? 'Name of the new dataset' : 'Dataset'}
            placeholder="The file’s name"
            flex="1 1 12rem"
            value={name}
            onChange={(event) => setName(event.target.value)}
          />
        )}
      </div>
      <DropZone busy={upload.busy} onFile={upload.run} />
      {upload.busy && <Progress aria-label="Upload" value={100 * sent} />}
      <Problem failure={upload.failure} />
    </Panel>
  );
}

function freeName(wanted: string, taken: string[]): string {
  let name = wanted;
  for (let copy = 2; taken.includes(name); copy++) name = `${wanted}-${copy}`;
  return name;
}
