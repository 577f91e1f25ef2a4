import { Button, Menu } from '@mantine/core';
import { ChevronDown } from 'lucide-react';
import { counterpartOf } from '../../../api/counterpartOf';
import { useDataset } from '../../../api/useDataset';
import type { TabProps } from '../TabProps';

/** Table 4 of Lee et al. (2011). `user` stands for the dataset's user domain, or its item when users are ranked. */
const presets: [title: string, weights: Record<string, number>][] = [
  ['Personal taste alone', { user: 1 }],
  ['Half of the year alone', { half: 1 }],
  ['Day of the week alone', { dow: 1 }],
  ['Taste in each half of the year', { 'user half': 1 }],
  ['Taste in each quarter', { 'user quarter': 1 }],
  ['Taste, overall and by half', { user: 0.2, 'user half': 0.8 }],
  ['Taste, overall and by half and quarter', { user: 0.2, 'user half': 0.4, 'user quarter': 0.4 }],
  [
    'Taste and time, all together',
    {
      user: 0.15,
      half: 0.05,
      dow: 0.05,
      quarter: 0.05,
      'user dow': 0.1,
      'user half': 0.3,
      'user quarter': 0.3,
    },
  ],
];

export function Presets({ draft, onChange }: TabProps) {
  const user = counterpartOf(useDataset(), draft.target);
  const factorsOf = (weights: Record<string, number>) =>
    Object.entries(weights).map(([names, weight]) => ({
      domains: names.split(' ').map((name) => (name === 'user' ? user : name)),
      weight,
      restartWeight: 1,
    }));
  return (
    <Menu position="bottom-end">
      <Menu.Target>
        <Button variant="default" size="xs" rightSection={<ChevronDown size={14} />}>
          Presets
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Label>Replace the factors with a set from the paper</Menu.Label>
        {presets.map(([title, weights], index) => (
          <Menu.Item
            key={title}
            leftSection={<b>F{index + 1}</b>}
            onClick={() => onChange({ factors: factorsOf(weights) })}
          >
            {title}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
