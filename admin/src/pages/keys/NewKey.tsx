import { Button, Checkbox, Select, Stack, TagsInput, Text, TextInput } from '@mantine/core';
import { useSetState } from '@mantine/hooks';
import { useState } from 'react';
import { graphql, type Schema } from '../../api/graphql';
import { Mistake, mutate } from '../../api/mutate';
import { useAction } from '../../api/useAction';
import { useDatasetNames } from '../../api/useDatasetNames';
import { useViewer } from '../../api/useViewer';
import { CodeBlock } from '../../components/CodeBlock';
import { TimeField } from '../../components/fields/TimeField';
import { Form } from '../../components/Form';
import { scopes } from '../../text/scopes';

const Create = graphql(
  `
    mutation CreateKey($input: KeyInput!) {
      keyCreate(input: $input) {
        secret
        userErrors {
          ...Mistake
        }
      }
    }
  `,
  [Mistake],
);

export function NewKey({ onClose }: { onClose(): void }) {
  const { names } = useDatasetNames();
  // A key can be no wider than its maker's, so it starts with the same restrictions.
  const { dataset, recommenders, expiresAt } = useViewer();
  const [input, change] = useSetState({
    name: '',
    scopes: ['RECOMMEND'] as Schema<'Scope'>[],
    dataset,
    recommenders,
    expiresAt,
  });
  const [secret, setSecret] = useState<string | null>(null);
  const create = useAction(async () =>
    setSecret((await mutate(Create, { input: { ...input, name: input.name.trim() } })).secret),
  );

  if (secret) {
    return (
      <Stack>
        <Text>Copy it now and keep it somewhere safe. It will not be shown again.</Text>
        <CodeBlock label="Secret" code={secret} />
        <Button ml="auto" onClick={onClose}>
          Done
        </Button>
      </Stack>
    );
  }
  return (
    <Form action={create} submit="Make key" onCancel={onClose}>
      <TextInput
        label="Name"
        description="Who or what will use it."
        required
        data-autofocus
        value={input.name}
        onChange={(event) => change({ name: event.target.value })}
      />
      <Checkbox.Group
        label="What it may do"
        value={input.scopes}
        onChange={(chosen) => change({ scopes: chosen as Schema<'Scope'>[] })}
      >
        <Stack gap="xs" mt={6}>
          {Object.entries(scopes).map(([scope, { name, hint }]) => (
            <Checkbox key={scope} value={scope} label={name} description={hint} />
          ))}
        </Stack>
      </Checkbox.Group>
      <div className="fields">
        <Select
          label="Only in dataset"
          placeholder="All datasets"
          data={names}
          clearable
          allowDeselect
          value={input.dataset}
          onChange={(name) => change({ dataset: name })}
        />
        <TimeField
          label="Expires"
          flex="1 1 12rem"
          value={input.expiresAt}
          onChange={(time) => change({ expiresAt: time })}
        />
      </div>
      <TagsInput
        label="Only these recommenders"
        placeholder={input.recommenders ? undefined : 'All recommenders'}
        splitChars={[]}
        value={input.recommenders ?? []}
        onChange={(chosen) => change({ recommenders: chosen.length > 0 ? chosen : null })}
      />
    </Form>
  );
}
