import { Group, MultiSelect, RangeSlider, SimpleGrid, Stack, Switch, Text } from '@mantine/core';
import { useDataset } from '../../api/useDataset';
import { useSuggestions } from '../../api/useSuggestions';
import { ChoiceField } from '../../components/fields/ChoiceField';
import { DomainSelect } from '../../components/fields/DomainSelect';
import { EntitiesField } from '../../components/fields/EntitiesField';
import { EntityPicker } from '../../components/fields/EntityPicker';
import { SliderField } from '../../components/fields/SliderField';
import { Panel } from '../../components/Panel';
import { periodNames } from '../../text/periodNames';
import { type Choices, mostPlaces } from './useChoices';

interface Props {
  choices: Choices;
  /** Of every period that can be chosen, and the places among them of the window's ends. */
  labels: string[];
  window: [number, number];
  onChange(changes: Partial<Choices>): void;
}

export function ChartControls({ choices, labels, window, onChange }: Props) {
  const { userDomain, itemDomain, eventTypes } = useDataset();
  const { user } = choices;
  const [busiest] = useSuggestions(itemDomain && userDomain, '').suggestions ?? [];
  const typesField = (label: string, name: 'searched' | 'bought') => (
    <MultiSelect
      label={label}
      placeholder={choices[name].length === 0 ? 'All that count' : undefined}
      data={eventTypes.map((type) => type.name)}
      value={choices[name]}
      onChange={(names) => onChange({ [name]: names })}
    />
  );

  return (
    <Panel>
      <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="xl" verticalSpacing="md">
        <Stack gap="sm">
          <div className="fields">
            <DomainSelect label="Chart" value={choices.domain} onChange={(domain) => onChange({ domain })} />
            <ChoiceField
              label="For each"
              choices={periodNames}
              value={choices.period}
              onChange={(period) => onChange({ period, first: null, last: null })}
            />
          </div>
          <EntitiesField
            label="Only events with"
            add="Add context"
            value={choices.where}
            onChange={(where) => onChange({ where })}
          />
          {busiest && (
            <Switch
              label="People like this user"
              checked={user !== null}
              onChange={({ target }) => onChange({ user: target.checked ? busiest.key : null })}
            />
          )}
          {user !== null && userDomain && (
            <div className="fields">
              <EntityPicker
                label="User"
                flex="1 1 100%"
                single
                domain={userDomain}
                value={user ? [user] : []}
                onChange={([next = '']) => onChange({ user: next })}
              />
              {eventTypes.length > 0 && typesField('Interest, from everyone', 'searched')}
              {eventTypes.length > 0 && typesField('Choices, from similar users', 'bought')}
            </div>
          )}
        </Stack>
        <Stack gap="sm">
          <div>
            <Group justify="space-between" wrap="nowrap">
              <Text fw={500}>Window</Text>
              <Text fw={650}>{window.map((place) => labels[place]).join(' to ')}</Text>
            </Group>
            <RangeSlider
              mt={8}
              label={null}
              thumbFromLabel="First period"
              thumbToLabel="Last period"
              thumbValueText={(place) => labels[place]}
              disabled={labels.length < 2}
              max={Math.max(1, labels.length - 1)}
              minRange={0}
              value={window}
              onChange={([first, last]) => onChange({ first: labels[first], last: labels[last] })}
            />
          </div>
          <SliderField
            title="Places in a chart"
            min={1}
            max={mostPlaces}
            value={choices.k}
            onChange={(k) => onChange({ k })}
          />
          <SliderField
            title="Durability"
            hint="The least share of the periods in which something must be in the chart."
            min={1}
            max={100}
            show={(percent) => `${percent}%`}
            value={choices.percent}
            onChange={(percent) => onChange({ percent })}
          />
        </Stack>
      </SimpleGrid>
    </Panel>
  );
}
