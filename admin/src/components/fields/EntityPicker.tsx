import { Group, Loader, MultiSelect, type MultiSelectProps, Text } from '@mantine/core';
import { useState } from 'react';
import { useLabels } from '../../api/useLabels';
import { useSettled } from '../../api/useSettled';
import { useSuggestions } from '../../api/useSuggestions';

interface Props extends Omit<MultiSelectProps, 'value' | 'onChange'> {
  domain: string;
  value: readonly string[];
  /** A new choice replaces the last. */
  single?: boolean;
  onChange(keys: string[]): void;
}

/** Autocomplete over any domain, by key or label. A key that the dataset has not seen yet can be given too. */
export function EntityPicker({ domain, value, single, onChange, ...input }: Props) {
  const [search, setSearch] = useState('');
  const [opened, setOpened] = useState(false);
  const settled = useSettled(search, 120);
  const { suggestions = [], busy, failure } = useSuggestions(opened ? domain : null, settled);
  const labelOf = useLabels(domain, value);

  const waiting = busy || settled !== search;
  const known = new Map(suggestions.map(({ key, label }) => [key, label ?? key]));
  const unseen = search && !waiting && !known.has(search) ? [search] : [];
  const offered = [...known.keys(), ...unseen].filter((key) => !value.includes(key));
  const option = (key: string) => ({ value: key, label: known.get(key) ?? labelOf(key) });

  return (
    <MultiSelect
      searchable
      placeholder={single && value.length > 0 ? undefined : 'Search…'}
      {...input}
      data={[...value, ...offered].map(option)}
      filter={() => offered.map(option)}
      value={[...value]}
      onChange={(keys) => {
        setOpened(false);
        onChange(single ? keys.slice(-1) : keys);
      }}
      searchValue={search}
      onSearchChange={(text) => {
        setSearch(text);
        if (text) setOpened(true);
      }}
      openOnFocus={false}
      dropdownOpened={opened}
      onDropdownOpen={() => setOpened(true)}
      onDropdownClose={() => setOpened(false)}
      rightSection={opened && waiting ? <Loader size={14} /> : undefined}
      nothingFoundMessage={failure?.message ?? (waiting ? 'Searching…' : 'Nothing more to choose')}
      renderOption={({ option: { value: key, label } }) => (
        <Group justify="space-between" wrap="nowrap" w="100%" gap="xs">
          <Text truncate>{known.has(key) ? label : `Use “${key}”`}</Text>
          <Text size="xs" c="dimmed" truncate maw="40%">
            {label !== key && key}
          </Text>
        </Group>
      )}
    />
  );
}
