import { Button } from '@mantine/core';
import { Download } from 'lucide-react';
import { graphql } from '../../api/graphql';
import { Mistake, mutate } from '../../api/mutate';
import { useViewer } from '../../api/useViewer';
import { ConfirmButton } from '../ConfirmButton';
import { hasEnded, type Job } from './Job';

const Cancel = graphql(
  `
    mutation CancelJob($id: ID!) {
      jobCancel(id: $id) {
        userErrors {
          ...Mistake
        }
      }
    }
  `,
  [Mistake],
);

/** Stops a job, or downloads what it made. */
export function JobActions({ job }: { job: Job }) {
  const { can } = useViewer();
  if (hasEnded(job)) {
    return job.files.map(({ name, url }) => (
      <Button
        key={url}
        component="a"
        href={url}
        download={name}
        variant="light"
        size="compact-sm"
        leftSection={<Download size={14} />}
      >
        {name}
      </Button>
    ));
  }
  return (
    (can('EDIT') || can('RECORD')) &&
    !job.cancelRequested && (
      <ConfirmButton
        size="compact-sm"
        question="Stop this job?"
        consequence="Its work so far is thrown away."
        onConfirm={async () => void (await mutate(Cancel, { id: job.id }))}
      >
        Stop
      </ConfirmButton>
    )
  );
}
