import { Button, Checkbox, Divider, Group, Switch, TextInput } from '@mantine/core';
import { useDataset } from '../../api/useDataset';
import { ChartRuleFields, usualChartRule } from '../../components/fields/ChartRuleFields';
import { EntitiesField } from '../../components/fields/EntitiesField';
import { NumberField } from '../../components/fields/NumberField';
import { SliderField } from '../../components/fields/SliderField';
import { TimeField } from '../../components/fields/TimeField';
import { format } from '../../text/format';
import type { BiasDraft } from './Bias';

interface Props {
  draft: BiasDraft;
  isNew: boolean;
  attached: string[];
  onChange(changes: Partial<BiasDraft>): void;
  onAttach(recommenders: string[]): void;
}

export function BiasFields({ draft, isNew, attached, onChange, onAttach }: Props) {
  const { itemDomain, recommenders } = useDataset();
  const { chart } = draft;
  return (
    <>
      {isNew && (
        <TextInput
          label="Name"
          placeholder="summer-sale"
          required
          value={draft.name}
          onChange={(event) => onChange({ name: event.target.value })}
        />
      )}
      {chart ? (
        <div className="fields">
          <ChartRuleFields
            rule={chart}
            onChange={(changes) => onChange({ chart: { ...chart, ...changes } })}
          />
        </div>
      ) : (
        <EntitiesField
          label="What to favour"
          hint="What goes with these rises too."
          add="Add a category, or another domain"
          offered={isNew ? [itemDomain] : []}
          value={draft.entities}
          onChange={(entities) => onChange({ entities })}
        />
      )}
      {draft.entities.length === 0 && (
        <Switch
          label="Favour what stays in the charts"
          checked={chart !== null}
          onChange={({ target }) => onChange({ chart: target.checked ? usualChartRule : null })}
        />
      )}
      {draft.share === null ? (
        <div className="fields">
          <NumberField
            label="Strength"
            min={0}
            max={1}
            value={draft.strength}
            onChange={(strength) => onChange({ strength: strength ?? 0 })}
          />
          <Button variant="default" onClick={() => onChange({ share: 0.2, strength: null })}>
            Set a share instead
          </Button>
        </div>
      ) : (
        <SliderField
          title="Share of results"
          hint="Of the top 10, on average. People who are likely to want it get more, and others less."
          min={0}
          max={1}
          step={0.05}
          show={format.percent}
          value={draft.share}
          onChange={(share) => onChange({ share })}
        />
      )}
      <NumberField
        label="Most results in one list"
        placeholder="No limit"
        min={1}
        allowDecimal={false}
        value={draft.maxResults}
        onChange={(maxResults) => onChange({ maxResults })}
      />
      <Divider />
      <Checkbox.Group
        label="Always on in"
        description="Elsewhere, it applies only to requests that name it."
        value={attached}
        onChange={onAttach}
      >
        <Group mt={6}>
          {recommenders.map(({ name }) => (
            <Checkbox key={name} value={name} label={name} />
          ))}
        </Group>
      </Checkbox.Group>
      <div className="fields">
        <TimeField
          label="Starts"
          description="Your time. Empty: at once."
          flex="1 1 12rem"
          value={draft.startsAt}
          onChange={(startsAt) => onChange({ startsAt })}
        />
        <TimeField
          label="Ends"
          description="Your time. Empty: never."
          flex="1 1 12rem"
          value={draft.endsAt}
          onChange={(endsAt) => onChange({ endsAt })}
        />
      </div>
      <EntitiesField
        label="Only when"
        hint="The request must match one value in each of these."
        add="Add a condition"
        value={draft.when}
        onChange={(when) => onChange({ when })}
      />
    </>
  );
}
