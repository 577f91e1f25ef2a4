import { Button, Group } from '@mantine/core';
import { SearchX } from 'lucide-react';
import { useViewer } from '../../api/useViewer';
import { Empty } from '../../components/Empty';
import { hasEnded } from '../../components/jobs/Job';
import { JobActions } from '../../components/jobs/JobActions';
import { JobStatus } from '../../components/jobs/JobStatus';
import { useJob } from '../../components/jobs/useJob';
import { Loaded } from '../../components/Loaded';
import { Panel } from '../../components/Panel';
import { useRoute } from '../../routing/useRoute';
import { ImportSummary } from './ImportSummary';

interface Props {
  id: string;
  onAgain(): void;
  /** Back to the file's choices, while they are still held. */
  onBack?(): void;
}

export function ImportProgress({ id, onAgain, onBack }: Props) {
  const route = useRoute();
  const { can } = useViewer();
  const answer = useJob(id);
  return (
    <Loaded answer={answer}>
      {({ job }) => {
        if (!job) return <Empty icon={SearchX} title="There is no such job" />;
        const done = job.state === 'SUCCEEDED';
        const hint = hasEnded(job)
          ? `In “${job.dataset}”.`
          : 'You can leave this page. The job goes on, and is listed under Jobs.';
        return (
          <Panel title={job.fileName ?? 'Undoing an import'} hint={hint}>
            <JobStatus job={job} />
            {done && <ImportSummary id={id} />}
            <Group gap="xs">
              <JobActions job={job} />
            </Group>
            {hasEnded(job) && (
              <Group gap="xs" justify="end">
                <Button variant="default" onClick={onAgain}>
                  Import another file
                </Button>
                {!done && onBack && <Button onClick={onBack}>Change how it is read</Button>}
                {done && can('READ') && (
                  <Button component="a" href={route.href('playground', { dataset: job.dataset })}>
                    Try recommendations
                  </Button>
                )}
              </Group>
            )}
          </Panel>
        );
      }}
    </Loaded>
  );
}
