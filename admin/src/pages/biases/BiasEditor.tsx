import { Fieldset } from '@mantine/core';
import { useState } from 'react';
import { useAction } from '../../api/useAction';
import { useDataset } from '../../api/useDataset';
import { useViewer } from '../../api/useViewer';
import { ConfirmButton } from '../../components/ConfirmButton';
import { Form } from '../../components/Form';
import { Page } from '../../components/Page';
import { Panel } from '../../components/Panel';
import { useRoute } from '../../routing/useRoute';
import { format } from '../../text/format';
import { type Bias, draftOf } from './Bias';
import { BiasConflict } from './BiasConflict';
import { BiasFields } from './BiasFields';
import { BiasPreview } from './BiasPreview';
import { useBiasStore } from './useBiasStore';

export function BiasEditor({ saved }: { saved?: Bias }) {
  const route = useRoute();
  const { recommenders, itemDomain } = useDataset();
  const editable = useViewer().can('EDIT');
  const store = useBiasStore(saved);
  const [draft, setDraft] = useState(() => draftOf(saved));
  const usual =
    recommenders.find(({ name }) => name === 'items') ??
    recommenders.find(({ target }) => target === itemDomain) ??
    recommenders.at(0);
  const [attached, setAttached] = useState(saved ? store.attached : usual ? [usual.name] : []);

  const back = () => route.go('biases');
  const save = useAction(async () => {
    await store.save({ ...draft, name: draft.name.trim() }, attached);
    back();
    return `Saved “${draft.name.trim()}”.`;
  });
  const remove = saved && editable && (
    <ConfirmButton
      question={`Delete “${saved.name}”?`}
      consequence="It is taken off every recommender, and requests that name it will fail. This cannot be undone."
      onConfirm={() => store.remove(saved.name).then(back)}
    >
      Delete
    </ConfirmButton>
  );

  return (
    <Page
      title={saved?.name ?? 'New bias'}
      hint={saved && `It has brought ${format.count(saved.servedCount, 'result')} into answers.`}
      parent={{ title: 'Biases', href: route.href('biases') }}
      actions={remove}
    >
      {saved && store.outdated && (
        <BiasConflict
          base={store.outdated}
          saved={saved}
          draft={draft}
          onResolve={(resolved) => {
            setDraft(resolved);
            store.catchUp();
          }}
        />
      )}
      <div className="split" style={{ '--panes': 'minmax(0, 2fr) minmax(0, 3fr)' } as object}>
        <Panel>
          <Fieldset variant="unstyled" disabled={!editable} miw={0}>
            <Form action={save} submit="Save bias" onCancel={back}>
              <BiasFields
                draft={draft}
                isNew={!saved}
                attached={attached}
                onChange={(changes) => setDraft({ ...draft, ...changes })}
                onAttach={setAttached}
              />
            </Form>
          </Fieldset>
        </Panel>
        {usual && (
          <BiasPreview
            draft={draft}
            savedName={saved?.name}
            recommender={recommenders.find(({ name }) => name === attached[0]) ?? usual}
          />
        )}
      </div>
    </Page>
  );
}
