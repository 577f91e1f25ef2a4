import { useWindowEvent } from '@mantine/hooks';
import { useEffect, useState } from 'react';
import { type AnyVariables, type DocumentInput, useQuery, type UseQueryArgs } from 'urql';
import { Failure } from './Failure';

export interface Answer<Data> {
  /** While other variables load, the answer to the last ones. After a failed refresh, the answer before it. */
  data?: Data;
  failure?: Failure;
  busy: boolean;
  retry(): void;
}

/** Asks the API, and again after each change made here. Null variables ask nothing. */
export function useApi<Data, Variables extends AnyVariables>(
  query: DocumentInput<Data, Variables>,
  variables: NoInfer<Variables> | null,
  { pollSeconds }: { pollSeconds?: number } = {},
): Answer<Data> {
  const pause = variables === null;
  const [result, execute] = useQuery({ query, variables, pause } as UseQueryArgs<Variables, Data>);
  const retry = () => void (pause || execute());
  useWindowEvent('meander:refresh', retry);

  useEffect(() => {
    if (!pollSeconds || pause || result.fetching) return;
    const timer = setTimeout(() => execute(), pollSeconds * 1000);
    return () => clearTimeout(timer);
  }, [pollSeconds, pause, result, execute]);

  // A failed refresh must not take a half-filled form off the page.
  const [good, setGood] = useState(result);
  if (result.data && !result.error && !result.fetching && result.data !== good.data) setGood(result);
  const kept = good.operation?.key === result.operation?.key ? good.data : undefined;

  if (pause) return { busy: false, retry };
  return {
    data: result.error ? kept : (result.data ?? kept),
    failure: result.error && Failure.ofRequest(result.error),
    busy: result.fetching,
    retry,
  };
}
