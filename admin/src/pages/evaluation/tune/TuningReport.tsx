import { useApi } from '../../../api/useApi';
import { Facts } from '../../../components/Facts';
import type { Job } from '../../../components/jobs/Job';
import { Loaded } from '../../../components/Loaded';
import { Panel } from '../../../components/Panel';
import { format } from '../../../text/format';
import { splitFacts } from '../Split';
import { BeforeAndAfter } from './BeforeAndAfter';
import { LearnedWeights } from './LearnedWeights';
import { Outcome } from './Outcome';
import { Steps } from './Steps';
import { TuningQuery } from './Tuning';

export function TuningReport({ job }: { job: Job }) {
  // Asking again shows a colleague's change before this person tries to apply over it.
  const answer = useApi(TuningQuery, { id: job.id, dataset: job.dataset }, { pollSeconds: 15 });
  return (
    <Loaded answer={answer}>
      {(data) => {
        const tuning = data.job?.tuning;
        if (!tuning) return null;
        const { comparison, tuned, sampledShare } = tuning;
        const serving = data.dataset?.recommenders.find(({ name }) => name === tuning.recommender);
        const facts = splitFacts(tuning);
        if (sampledShare < 1)
          facts.unshift(['Part of the log used', `${format.percent(sampledShare)}, to fit the time allowed`]);
        if (comparison) {
          const checked = `${format.count(comparison.events, 'event')}, from ${format.count(comparison.users, 'user')}`;
          facts.push(['Checked on', `${checked} whose set-aside events played no part in tuning`]);
        }
        return (
          <>
            <Outcome job={job} tuning={tuning} serving={serving} />
            {comparison && tuned && (
              <BeforeAndAfter comparison={comparison} version={tuning.baseVersion}>
                <Steps steps={comparison.steps} rejected={tuning.rejectedFactors} />
                <LearnedWeights tuned={tuned} />
              </BeforeAndAfter>
            )}
            <Panel title="How it was measured">
              <Facts facts={facts} />
            </Panel>
          </>
        );
      }}
    </Loaded>
  );
}
