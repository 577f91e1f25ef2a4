import { Button, List } from '@mantine/core';
import { Panel } from '../../../components/Panel';
import { signalLabel } from '../../../text/signalLabel';
import type { TabProps } from '../TabProps';
import { usableMix } from '../usableMix';

export function MixPanel({ draft, onChange }: TabProps) {
  if (draft.mix.length === 0) return null;
  const usable = usableMix(draft);
  const remove = (
    <Button variant="default" size="xs" onClick={() => onChange({ mix: [] })}>
      Remove from the draft
    </Button>
  );
  const effect =
    draft.method === 'WALK'
      ? 'For people the log knows, it takes the place of Discovery and Trend, which still apply to strangers and baskets.'
      : 'It has no effect now, because only the random walk uses a mix.';
  return (
    <Panel
      title="Learned mix"
      hint={`Tuning learned from the log how much each of these should count. ${effect}`}
      actions={remove}
    >
      <List size="sm">
        {draft.mix.map((signal, index) => (
          <List.Item key={index}>
            {signalLabel(signal)}
            {!usable.includes(signal) && ' (goes when you publish, since no factor has its domains)'}
          </List.Item>
        ))}
      </List>
    </Panel>
  );
}
