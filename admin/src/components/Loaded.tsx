import type { ReactNode } from 'react';
import type { Answer } from '../api/useApi';
import { Loading } from './Loading';
import { Problem } from './Problem';

/** The loading, error and forbidden states of a request, around what is made of its answer. */
export function Loaded<Data>({
  answer,
  children,
}: {
  answer: Answer<Data>;
  children(data: Data): ReactNode;
}) {
  const { data, failure, retry } = answer;
  return (
    <>
      <Problem failure={failure} onRetry={retry} />
      {data ? children(data) : !failure && <Loading />}
    </>
  );
}
