import { Button, Group, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Action } from '../api/useAction';
import { Problem } from './Problem';

interface Props {
  action: Action;
  /** The words on its button. */
  submit: string;
  onCancel?(): void;
  children: ReactNode;
}

/** Fields, what went wrong with them, and their button. They stay as they are after a failure. */
export function Form({ action, submit, onCancel, children }: Props) {
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        event.stopPropagation();
        action.run();
      }}
    >
      <Stack>
        {children}
        <Problem failure={action.failure} />
        <Group justify="end" gap="xs">
          {onCancel && (
            <Button variant="default" onClick={onCancel}>
              Cancel
            </Button>
          )}
          <Button type="submit" loading={action.busy}>
            {submit}
          </Button>
        </Group>
      </Stack>
    </form>
  );
}
