import { Button, Group, SegmentedControl, Stack, Switch, Text } from '@mantine/core';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import { useDataset } from '../../../api/useDataset';
import { DomainSelect } from '../../../components/fields/DomainSelect';
import { Panel } from '../../../components/Panel';
import { Problem } from '../../../components/Problem';
import { seriesColour } from '../../../components/seriesColour';
import type { TabProps } from '../TabProps';
import { FactorGraph } from './FactorGraph';
import { FactorRow } from './FactorRow';
import { firstFactors } from './firstFactors';
import { Presets } from './Presets';
import { useFactorSizes } from './useFactorSizes';

const measures = {
  weight: 'Weight is how much the search goes through a factor, on its way from one result to the next.',
  restartWeight:
    'Pull is how much a factor counts when a request matches it. Raise it to make a context matter more.',
};

export function FactorsTab({ name, draft, onChange }: TabProps & { name: string }) {
  const dataset = useDataset();
  const { factors, target } = draft;
  const [measure, setMeasure] = useState<keyof typeof measures>('weight');
  const [detailed, setDetailed] = useState(false);
  const { sizeOf, failure } = useFactorSizes(name, draft);
  const total = factors.reduce((sum, { weight }) => sum + weight, 0);

  function retarget(next: string) {
    const kept = factors.filter(({ domains }) => !domains.includes(next));
    onChange({ target: next, mix: [], factors: kept.length > 0 ? kept : firstFactors(dataset, next) });
  }
  const blank = { domains: [], weight: total / factors.length, restartWeight: 1 };

  return (
    <>
      <Panel
        title="Factors"
        hint="What ties results together. “user” finds what similar people chose; “user + day of week” does that for each day."
        actions={<Presets draft={draft} onChange={onChange} />}
      >
        <div className="fields">
          <DomainSelect label="What it ranks" value={target} onChange={retarget} />
          <SegmentedControl
            aria-label="What the sliders set"
            data={[
              { value: 'weight', label: 'Weight' },
              { value: 'restartWeight', label: 'Pull' },
            ]}
            value={measure}
            onChange={setMeasure}
          />
        </div>
        <Text size="xs" c="dimmed">
          {measures[measure]}
        </Text>
        <Stack gap="xs">
          {factors.map((factor, index) => (
            <FactorRow
              key={index}
              name={`Factor ${index + 1}`}
              factor={factor}
              target={target}
              others={factors.toSpliced(index, 1)}
              measure={measure}
              colour={seriesColour(index)}
              size={sizeOf(factor)}
              detailed={detailed}
              onChange={(changes) => onChange({ factors: factors.with(index, { ...factor, ...changes }) })}
              onRemove={() => onChange({ factors: factors.toSpliced(index, 1) })}
            />
          ))}
        </Stack>
        <Problem failure={failure} />
        <Group justify="space-between">
          <Button
            variant="light"
            size="xs"
            leftSection={<Plus size={14} />}
            onClick={() => onChange({ factors: [...factors, blank] })}
          >
            Add factor
          </Button>
          <Switch
            size="xs"
            label="Show exact weights"
            checked={detailed}
            onChange={() => setDetailed(!detailed)}
          />
        </Group>
      </Panel>
      <Panel
        title="The factor graph"
        hint="A request starts at the left, and flows through the factors to what is ranked."
      >
        <FactorGraph draft={draft} sizeOf={sizeOf} />
      </Panel>
    </>
  );
}
