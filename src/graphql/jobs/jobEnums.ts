import type { JobState } from '../../features/jobs/Job.js';
import { type JobKindName, jobKinds } from '../../features/jobs/jobKinds.js';
import { describedEnum } from '../common/describedEnum.js';

export const JobStateEnum = describedEnum<JobState>('JobState', 'Where a job stands.', {
  QUEUED: 'It waits for a worker.',
  RUNNING: 'A worker has it.',
  SUCCEEDED: 'It has done its work.',
  FAILED: 'It has ended, and `error` says why.',
  CANCELLED: 'It was stopped before it had done its work.',
});

export const JobKindEnum = describedEnum(
  'JobKind',
  'What a job does.',
  Object.fromEntries(Object.entries(jobKinds).map(([name, kind]) => [name, kind.description])) as Record<
    JobKindName,
    string
  >,
);
