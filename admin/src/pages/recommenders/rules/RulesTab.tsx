import { Box, MultiSelect, Select, Text } from '@mantine/core';
import { useDataset } from '../../../api/useDataset';
import { ChartRuleFields, usualChartRule } from '../../../components/fields/ChartRuleFields';
import { EntityPicker } from '../../../components/fields/EntityPicker';
import { NumberField } from '../../../components/fields/NumberField';
import { RowsField } from '../../../components/fields/RowsField';
import { Panel } from '../../../components/Panel';
import type { Rules } from '../Recommender';
import type { TabProps } from '../TabProps';
import { Conditions } from './Conditions';

export function RulesTab({ draft: { target, rules, biases }, onChange }: TabProps) {
  const dataset = useDataset();
  const attributes = dataset.domains.find(({ name }) => name === target)?.attributes ?? [];
  const set = (changes: Partial<Rules>) => onChange({ rules: { ...rules, ...changes } });
  const needsCatalogue = attributes.length === 0 && (
    <Text c="dimmed">
      This needs attributes, such as a category or a price. Import a catalogue to add them.
    </Text>
  );
  const nextPosition = Math.max(0, ...rules.pins.map(({ position }) => position)) + 1;

  return (
    <>
      <Panel title="Filters" hint="Only results that pass every condition are shown.">
        {(rules.filters.length === 0 && needsCatalogue) || (
          <Conditions
            target={target}
            noun="filter"
            conditions={rules.filters}
            onChange={(filters) => set({ filters })}
          />
        )}
      </Panel>
      <Panel title="Pins" hint="Put something at a fixed place in every list.">
        <RowsField
          noun="pin"
          rows={rules.pins}
          blank={{ key: '', position: nextPosition }}
          onChange={(pins) => set({ pins })}
        >
          {({ key, position }, change) => (
            <>
              <EntityPicker
                label="Pin"
                flex="4 1 12rem"
                single
                domain={target}
                value={key ? [key] : []}
                onChange={([next = '']) => change({ key: next })}
              />
              <NumberField
                label="At place"
                min={1}
                allowDecimal={false}
                value={position}
                onChange={(next) => change({ position: next ?? 1 })}
              />
            </>
          )}
        </RowsField>
      </Panel>
      <Panel title="Boosts" hint="Multiply some scores. 2 doubles them, and 0.5 halves them.">
        <RowsField
          noun="boost"
          rows={rules.boosts}
          blank={{ keys: [], where: [], multiplier: 2 }}
          onChange={(boosts) => set({ boosts })}
        >
          {({ keys, where, multiplier }, change) => (
            <>
              <EntityPicker
                label="Boost"
                flex="4 1 12rem"
                domain={target}
                value={keys}
                onChange={(next) => change({ keys: next })}
              />
              <NumberField
                label="Multiply by"
                min={0}
                value={multiplier}
                onChange={(next) => change({ multiplier: next ?? 1 })}
              />
              {attributes.length + where.length > 0 && (
                <Box flex="1 1 100%" pl="sm" style={{ borderLeft: '2px solid var(--line)' }}>
                  <Conditions
                    target={target}
                    noun="condition"
                    conditions={where}
                    onChange={(next) => change({ where: next })}
                  />
                </Box>
              )}
            </>
          )}
        </RowsField>
      </Panel>
      <Panel title="Caps" hint="Keep a list varied, by limiting how many results have something in common.">
        {(rules.caps.length === 0 && needsCatalogue) || (
          <RowsField
            noun="cap"
            rows={rules.caps}
            blank={{ attribute: '', max: 2 }}
            onChange={(caps) => set({ caps })}
          >
            {({ attribute, max }, change) => (
              <>
                <NumberField
                  label="At most"
                  min={1}
                  allowDecimal={false}
                  value={max}
                  onChange={(next) => change({ max: next ?? 1 })}
                />
                <Select
                  label="With the same"
                  data={attributes.map(({ name }) => name)}
                  value={attribute || null}
                  onChange={(next) => change({ attribute: next ?? '' })}
                />
              </>
            )}
          </RowsField>
        )}
      </Panel>
      <Panel
        title="Fallback charts"
        hint="Fill a short list with what stays in the charts, before what is merely popular."
      >
        <RowsField
          noun="chart"
          rows={rules.fallbackCharts}
          blank={usualChartRule}
          onChange={(fallbackCharts) => set({ fallbackCharts })}
        >
          {(rule, change) => <ChartRuleFields rule={rule} onChange={change} />}
        </RowsField>
      </Panel>
      <Panel title="Biases" hint="These apply to every request. Make them on the Biases page.">
        <MultiSelect
          aria-label="Biases that always apply"
          placeholder="Choose…"
          nothingFoundMessage="There are no biases yet"
          data={dataset.biases.map(({ name }) => name)}
          value={biases}
          onChange={(names) => onChange({ biases: names })}
        />
      </Panel>
    </>
  );
}
