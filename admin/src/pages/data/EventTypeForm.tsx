import { TextInput } from '@mantine/core';
import { useState } from 'react';
import { graphql } from '../../api/graphql';
import { Mistake, mutate } from '../../api/mutate';
import { useAction } from '../../api/useAction';
import { type Dataset, useDataset } from '../../api/useDataset';
import { ChoiceField } from '../../components/fields/ChoiceField';
import { NumberField } from '../../components/fields/NumberField';
import { Form } from '../../components/Form';
import { requireFreeName } from './requireFreeName';

const Save = graphql(
  `
    mutation SaveEventType($dataset: String!, $input: EventTypeInput!) {
      eventTypeSave(dataset: $dataset, input: $input) {
        userErrors {
          ...Mistake
        }
      }
    }
  `,
  [Mistake],
);

export const effects = {
  COUNT: 'Shows interest',
  SEEN_ONLY: 'Marks it as seen, and shows no interest',
  NEVER_AGAIN: 'Never show it to this person again',
};

export function EventTypeForm({
  saved,
  onClose,
}: {
  saved?: Dataset['eventTypes'][number];
  onClose(): void;
}) {
  const dataset = useDataset();
  const [name, setName] = useState(saved?.name ?? '');
  const [effect, setEffect] = useState(saved?.effect ?? 'COUNT');
  const [weight, setWeight] = useState<number | null>(saved?.weight ?? 1);
  const save = useAction(async () => {
    if (!saved) requireFreeName(name, dataset.eventTypes);
    await mutate(Save, { dataset: dataset.name, input: { name: name.trim(), effect, weight: weight ?? 1 } });
    onClose();
    return `Saved “${name}”.`;
  });
  return (
    <Form action={save} submit="Save" onCancel={onClose}>
      {!saved && (
        <TextInput
          label="Name"
          placeholder="purchase"
          required
          data-autofocus
          value={name}
          onChange={(event) => setName(event.target.value)}
        />
      )}
      <ChoiceField label="What it means" choices={effects} value={effect} onChange={setEffect} />
      {effect === 'COUNT' && (
        <NumberField
          label="Weight"
          description="With 5, one such event counts as five ordinary ones."
          required
          min={0}
          value={weight}
          onChange={setWeight}
        />
      )}
    </Form>
  );
}
