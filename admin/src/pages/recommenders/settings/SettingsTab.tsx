import { Stack, Switch } from '@mantine/core';
import { ChoiceField } from '../../../components/fields/ChoiceField';
import { NumberField } from '../../../components/fields/NumberField';
import { SliderField } from '../../../components/fields/SliderField';
import { Panel } from '../../../components/Panel';
import type { Settings } from '../Recommender';
import type { TabProps } from '../TabProps';
import { MixPanel } from './MixPanel';
import { methods, settingWords } from './settingWords';

export function SettingsTab({ draft, onChange }: TabProps) {
  const names = Object.keys(settingWords) as (keyof Settings)[];
  return (
    <>
      <MixPanel draft={draft} onChange={onChange} />
      <Panel title="Settings">
        <Stack gap="lg">
          {names
            .filter((name) => settingWords[name].methods?.includes(draft.method) ?? true)
            .map((name) => (
              <Setting key={name} name={name} draft={draft} onChange={onChange} />
            ))}
        </Stack>
      </Panel>
    </>
  );
}

function Setting({ name, draft, onChange }: TabProps & { name: keyof Settings }) {
  const { title, hint, show, range } = settingWords[name];
  const value = draft[name];
  const set = (next: unknown) => onChange({ [name]: next });
  const words = { label: title, description: hint };

  if (typeof value === 'string')
    return <ChoiceField {...words} choices={methods} value={value} onChange={set} />;
  if (typeof value === 'boolean') return <Switch {...words} checked={value} onChange={() => set(!value)} />;
  if (range?.ends)
    return (
      <SliderField
        title={title}
        hint={hint}
        {...range}
        show={() => show(draft)}
        value={value}
        onChange={set}
      />
    );
  return (
    <NumberField
      {...words}
      min={range?.min}
      allowDecimal={range?.step !== 1}
      value={value}
      onChange={(next) => next !== null && set(next)}
    />
  );
}
