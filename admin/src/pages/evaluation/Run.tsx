import { SearchX } from 'lucide-react';
import { Empty } from '../../components/Empty';
import { hasEnded, type Job } from '../../components/jobs/Job';
import { JobActions } from '../../components/jobs/JobActions';
import { JobStatus } from '../../components/jobs/JobStatus';
import { useJob } from '../../components/jobs/useJob';
import { Loaded } from '../../components/Loaded';
import { Page } from '../../components/Page';
import { Panel } from '../../components/Panel';
import { useRoute } from '../../routing/useRoute';
import { format } from '../../text/format';
import { EvaluationReport } from './compare/EvaluationReport';
import { TuningReport } from './tune/TuningReport';

/** One evaluation or tuning run: its progress, and then its report. */
export function Run({ id }: { id: string }) {
  const route = useRoute();
  const answer = useJob(id);
  const job = answer.data?.job;
  const run = job?.kind === 'EVALUATION' || job?.kind === 'TUNING' ? job : null;
  return (
    <Page
      title={run ? `${run.kind === 'TUNING' ? 'Tuning' : 'Evaluation'} of “${run.recommender}”` : 'Run'}
      hint={run && `Started in “${run.dataset}” by ${run.author}, ${format.time(run.createdAt)}`}
      parent={{ title: 'Evaluate and tune', href: route.href('evaluation') }}
    >
      <Loaded answer={answer}>
        {() => (run ? <Stage job={run} /> : <Empty icon={SearchX} title="There is no such run" />)}
      </Loaded>
    </Page>
  );
}

function Stage({ job }: { job: Job }) {
  if (job.state === 'SUCCEEDED')
    return job.kind === 'TUNING' ? <TuningReport job={job} /> : <EvaluationReport job={job} />;
  return (
    <Panel
      title={hasEnded(job) ? 'It did not finish' : 'Under way'}
      hint={hasEnded(job) ? 'Nothing was changed.' : 'You can leave this page, and open the run again later.'}
      actions={<JobActions job={job} />}
    >
      <JobStatus job={job} />
    </Panel>
  );
}
