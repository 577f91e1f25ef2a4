import { Alert, Button, Group, Text } from '@mantine/core';
import { GitMerge } from 'lucide-react';
import { ConfirmButton } from '../../components/ConfirmButton';
import { Changes } from './Changes';
import { draftOf, type Recommender } from './Recommender';

interface Props {
  base: Recommender;
  published: Recommender;
  onKeep(): void;
  onDiscard(): void;
}

export function Conflict({ base, published, onKeep, onDiscard }: Props) {
  const title = `${published.author ?? 'Meander'} published version ${published.version} while you were editing`;
  return (
    <Alert color="orange" icon={<GitMerge />} title={title}>
      <Changes before={draftOf(base)} after={draftOf(published)} />
      <Text mt="xs">
        Your changes are not published. If you combine them, yours win wherever you both changed the factors,
        the rules or the same setting, and you can check the result first.
      </Text>
      <Group mt="sm" gap="xs">
        <Button size="xs" onClick={onKeep}>
          Combine with mine
        </Button>
        <ConfirmButton
          size="xs"
          question="Discard your changes?"
          consequence={`The draft becomes version ${published.version}.`}
          onConfirm={async () => onDiscard()}
        >
          Discard mine
        </ConfirmButton>
      </Group>
    </Alert>
  );
}
