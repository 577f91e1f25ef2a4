import { graphql, type ResultOf } from '../../api/graphql';

export const JobFragment = graphql(`
  fragment Work on Job {
    id
    kind
    state
    dataset
    recommender
    fileName
    author
    progress
    message
    error
    cancelRequested
    createdAt
    startedAt
    finishedAt
    files {
      name
      url
    }
  }
`);

export type Job = ResultOf<typeof JobFragment>;

export const hasEnded = ({ state }: Job) => state !== 'QUEUED' && state !== 'RUNNING';
