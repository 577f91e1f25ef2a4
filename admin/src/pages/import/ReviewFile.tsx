import { Button, Checkbox, Group, Stack } from '@mantine/core';
import { graphql } from '../../api/graphql';
import { Mistake, mutate } from '../../api/mutate';
import { useAction } from '../../api/useAction';
import { Loaded } from '../../components/Loaded';
import { Panel } from '../../components/Panel';
import { Problem } from '../../components/Problem';
import { ColumnsTable } from './ColumnsTable';
import { Findings } from './Findings';
import { ReadingOptions } from './ReadingOptions';
import type { Source } from './Source';
import { useReading } from './useReading';
import { Warnings } from './Warnings';

const Start = graphql(
  `
    mutation StartImport($dataset: String!, $input: ImportInput!) {
      importStart(dataset: $dataset, input: $input) {
        job {
          id
        }
        userErrors {
          ...Mistake
        }
      }
    }
  `,
  [Mistake],
);

interface Props {
  source: Source;
  /** Its import is under way. */
  started: boolean;
  onCancel(): void;
  onStarted(job: string): void;
}

export function ReviewFile({ source, started, onCancel, onStarted }: Props) {
  const { answer, input, options, uses, checked, header, acceptHeader, setUse, setOptions } = useReading(
    source,
    !started,
  );
  const start = useAction(async () =>
    onStarted((await mutate(Start, { dataset: source.dataset, input })).job!.id),
  );
  const preview = answer.data?.importPreview;
  if (started) return null;

  const hint = `Goes into ${source.isNew ? 'the new dataset ' : ''}“${source.dataset}”. Say what each column holds.`;
  return (
    <Stack>
      <Panel title={source.fileName} hint={hint} busy={!checked && !answer.failure}>
        <Loaded answer={answer}>
          {({ importPreview }) => (
            <ColumnsTable preview={importPreview} kind={source.kind} uses={uses} onChange={setUse} />
          )}
        </Loaded>
        {header && (
          <>
            <Warnings messages={[header.difference]} />
            <Checkbox
              label="Accept the changed header"
              description="Check first what each column is used as."
              checked={header.accepted}
              onChange={(event) => acceptHeader(event.target.checked)}
            />
          </>
        )}
        {preview && uses && checked && <Findings preview={preview} source={source} uses={uses} />}
        <Problem failure={start.failure} />
        <Group justify="space-between">
          <Checkbox
            label="Skip bad rows"
            description="You can download them afterwards. Otherwise one bad row stops the import."
            checked={Boolean(options.skipBadRows)}
            onChange={(event) => setOptions({ skipBadRows: event.target.checked })}
          />
          <Group gap="xs" ml="auto">
            <Button variant="default" onClick={onCancel}>
              Cancel
            </Button>
            <Button
              disabled={!checked || Boolean(preview?.error) || header?.accepted === false}
              loading={start.busy}
              onClick={() => start.run()}
            >
              Start import
            </Button>
          </Group>
        </Group>
      </Panel>
      <ReadingOptions source={source} preview={preview} options={options} onChange={setOptions} />
    </Stack>
  );
}
