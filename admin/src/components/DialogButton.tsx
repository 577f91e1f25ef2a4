import { Button, type ButtonProps, Modal } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { ReactNode } from 'react';

interface Props extends Omit<ButtonProps, 'children'> {
  label: string;
  title?: string;
  children(close: () => void): ReactNode;
}

/** Opens a dialog whose content starts afresh each time. A stray click outside does not throw its input away. */
export function DialogButton({ label, title = label, children, ...button }: Props) {
  const [opened, { open, close }] = useDisclosure();
  return (
    <>
      <Button onClick={open} {...button}>
        {label}
      </Button>
      <Modal opened={opened} onClose={close} title={title} size="lg" closeOnClickOutside={false}>
        {children(close)}
      </Modal>
    </>
  );
}
