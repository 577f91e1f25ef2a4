import { Button, type ButtonProps, Group, Modal, Stack, Text, TextInput } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useState } from 'react';
import { useAction } from '../api/useAction';
import { Problem } from './Problem';

interface Props extends ButtonProps {
  /** On this button and on the one that confirms. */
  children: string;
  question: string;
  consequence: string;
  /** For the gravest actions: a name that must be typed first. */
  typed?: string;
  onConfirm(): Promise<string | void>;
}

/** A destructive action, which asks first. */
export function ConfirmButton({ children, question, consequence, typed = '', onConfirm, ...button }: Props) {
  const [opened, { open, close }] = useDisclosure();
  const [text, setText] = useState('');
  const action = useAction(async () => {
    const message = await onConfirm();
    close();
    return message;
  });
  return (
    <>
      <Button variant="subtle" color="red" onClick={open} {...button}>
        {children}
      </Button>
      <Modal opened={opened} onClose={close} title={question} zIndex={250}>
        <Stack>
          <Text>{consequence}</Text>
          {typed && (
            <TextInput
              label={`Type “${typed}” to confirm`}
              value={text}
              onChange={(event) => setText(event.target.value)}
            />
          )}
          <Problem failure={action.failure} />
          <Group justify="end" gap="xs">
            <Button variant="default" onClick={close} data-autofocus>
              Go back
            </Button>
            <Button color="red" disabled={text !== typed} loading={action.busy} onClick={() => action.run()}>
              {children}
            </Button>
          </Group>
        </Stack>
      </Modal>
    </>
  );
}
