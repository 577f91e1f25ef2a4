import { useMemo, useSyncExternalStore } from 'react';
import { Route } from './Route';

function subscribe(listener: () => void) {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

export function useRoute(): Route {
  const hash = useSyncExternalStore(subscribe, () => location.hash);
  return useMemo(() => new Route(hash), [hash]);
}
