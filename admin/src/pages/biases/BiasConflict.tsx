import { Alert, Button, Group, Text } from '@mantine/core';
import { GitMerge } from 'lucide-react';
import { type Bias, type BiasDraft, draftOf } from './Bias';

const parts: Record<Exclude<keyof BiasDraft, 'name'>, string> = {
  entities: 'what it favours',
  chart: 'what it favours',
  share: 'its share',
  strength: 'its share',
  maxResults: 'its most results',
  startsAt: 'its dates',
  endsAt: 'its dates',
  when: 'its condition',
};

interface Props {
  /** As it was when the form was filled. */
  base: Bias;
  saved: Bias;
  draft: BiasDraft;
  /** Goes on from the saved version with this draft. */
  onResolve(draft: BiasDraft): void;
}

export function BiasConflict({ base, saved, draft, onResolve }: Props) {
  const changedIn = (other: BiasDraft) =>
    (Object.keys(parts) as (keyof typeof parts)[]).filter(
      (field) => JSON.stringify(other[field]) !== JSON.stringify(base[field]),
    );
  const theirs = new Set(changedIn(saved).map((field) => parts[field]));
  const mine = new Set(changedIn(draft).map((field) => parts[field]));
  // Fields that make one part, such as a share and a strength, hold only together.
  const kept = Object.entries(draft).filter(([field]) => mine.has(parts[field as keyof typeof parts]));
  return (
    <Alert color="orange" icon={<GitMerge />} title="Someone changed this bias while you were editing">
      <Text>
        {theirs.size > 0 && `They changed ${[...theirs].join(', ')}. `}
        Your changes are not saved. If you combine them, yours win wherever you both changed the same thing,
        and you can check the result first.
      </Text>
      <Group mt="sm" gap="xs">
        <Button size="xs" onClick={() => onResolve({ ...draftOf(saved), ...Object.fromEntries(kept) })}>
          Combine with mine
        </Button>
        <Button size="xs" variant="default" onClick={() => onResolve(draftOf(saved))}>
          Discard mine
        </Button>
      </Group>
    </Alert>
  );
}
