import { notifications } from '@mantine/notifications';
import { useState } from 'react';
import { Failure } from './Failure';

export interface Action<Args extends unknown[] = []> {
  run(...args: Args): void;
  busy: boolean;
  failure?: Failure;
}

/** Follows something that a person set off. Text that it returns is announced as its success. */
export function useAction<Args extends unknown[]>(
  act: (...args: Args) => Promise<string | void>,
): Action<Args> {
  const [state, setState] = useState<{ busy: boolean; failure?: Failure }>({ busy: false });

  async function run(...args: Args) {
    setState({ busy: true });
    try {
      const message = await act(...args);
      if (message) notifications.show({ message, role: 'status' });
      setState({ busy: false });
    } catch (error) {
      if (!(error instanceof Failure)) reportError(error);
      setState({
        busy: false,
        failure: error instanceof Failure ? error : new Failure(String(error), 'FAULT'),
      });
    }
  }

  return { ...state, run: (...args) => void run(...args) };
}
