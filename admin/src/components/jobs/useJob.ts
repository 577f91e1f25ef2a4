import { useEffect, useState } from 'react';
import { graphql } from '../../api/graphql';
import { refresh } from '../../api/refresh';
import { useApi } from '../../api/useApi';
import { hasEnded, JobFragment } from './Job';

const JobQuery = graphql(
  `
    query Job($id: ID!) {
      job(id: $id) {
        ...Work
      }
    }
  `,
  [JobFragment],
);

/** Follows a job until it ends, and then refreshes the page's data. */
export function useJob(id: string) {
  const [endedId, setEndedId] = useState<string>();
  const answer = useApi(JobQuery, { id }, { pollSeconds: endedId === id ? 0 : 0.5 });
  const job = answer.data?.job;
  if (job?.id === id && hasEnded(job) && endedId !== id) setEndedId(id);
  useEffect(() => void (endedId && refresh()), [endedId]);
  return answer;
}
