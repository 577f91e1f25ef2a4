import { TextInput } from '@mantine/core';
import { useState } from 'react';
import { graphql } from '../../../api/graphql';
import { Mistake, mutate } from '../../../api/mutate';
import { useAction } from '../../../api/useAction';
import { type Domain, useDataset } from '../../../api/useDataset';
import { DomainSelect } from '../../../components/fields/DomainSelect';
import { EntityPicker } from '../../../components/fields/EntityPicker';
import { RowsField } from '../../../components/fields/RowsField';
import { Form } from '../../../components/Form';
import { requireFreeName } from '../requireFreeName';
import { RangesField } from './RangesField';

const Save = graphql(
  `
    mutation SaveDerived($dataset: String!, $input: DerivedDomainInput!) {
      derivedDomainSave(dataset: $dataset, input: $input) {
        userErrors {
          ...Mistake
        }
      }
    }
  `,
  [Mistake],
);

interface Props {
  kind: 'ranges' | 'groups';
  saved?: Domain;
  onClose(): void;
}

const blankGroup = { name: '', keys: [] as string[] };

export function DerivedForm({ kind, saved, onClose }: Props) {
  const dataset = useDataset();
  const [name, setName] = useState(saved?.name ?? '');
  const [source, setSource] = useState(saved?.source ?? '');
  const [ranges, setRanges] = useState(saved?.ranges ?? []);
  const [groups, setGroups] = useState(saved?.groups ?? [blankGroup]);
  const save = useAction(async () => {
    if (!saved) requireFreeName(name, dataset.domains);
    await mutate(Save, {
      dataset: dataset.name,
      input: { name, source, ...(kind === 'ranges' ? { ranges } : { groups }) },
    });
    onClose();
    return `Saved “${name}”. Factors and biases can use it now.`;
  });
  return (
    <Form action={save} submit="Save" onCancel={onClose}>
      <div className="fields">
        {!saved && (
          <TextInput
            label="Name"
            required
            data-autofocus

            value={name}
            onChange={(event) => setName(event.target.value)}
          />
        )}
        <DomainSelect
          label="Made from"
          placeholder="Choose a domain"
          required
          searchable
          only={(domain) => domain.kind !== 'DERIVED'}
          value={source || null}
          onChange={setSource}
        />
      </div>
      {source && kind === 'ranges' && (
        <RangesField key={source} source={source} ranges={ranges} onChange={setRanges} />
      )}
      {source && kind === 'groups' && (
        <RowsField
          label="Groups"
          hint="A value in no group is left out."
          noun="group"
          rows={groups}
          blank={blankGroup}
          onChange={setGroups}
        >
          {(group, change) => (
            <>
              <TextInput
                label="Called"
                required
                value={group.name}
                onChange={(event) => change({ name: event.target.value })}
              />
              <EntityPicker
                label="Holds"
                flex="3 1 14rem"
                domain={source}
                value={group.keys}
                onChange={(keys) => change({ keys })}
              />
            </>
          )}
        </RowsField>
      )}
    </Form>
  );
}
