import { Input, Stack } from '@mantine/core';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import type { Domain } from '../../api/useDataset';
import { domainLabel } from '../../text/domainLabel';
import { DomainSelect } from './DomainSelect';
import { EntityPicker } from './EntityPicker';

export interface EntityRef {
  domain: string;
  key: string;
}

interface Props {
  label: string;
  hint?: string;
  /** The words that invite another domain. */
  add: string;
  /** Domains that get a picker before anything is chosen. */
  offered?: (string | null)[];
  only?(domain: Domain): boolean;
  value: readonly EntityRef[];
  onChange(entities: EntityRef[]): void;
}

/** Entities of any domains, with a picker for each domain in use. An entity that stays keeps its other fields. */
export function EntitiesField({ label, hint, add, offered = [], only = () => true, value, onChange }: Props) {
  const [opened, setOpened] = useState(offered.filter((domain) => domain !== null));
  const shown = [...new Set([...opened, ...value.map(({ domain }) => domain)])];

  function choose(domain: string, keys: string[]) {
    const kept = value.filter((entity) => entity.domain !== domain || keys.includes(entity.key));
    const added = keys.filter((key) => !keysIn(domain).includes(key));
    setOpened(shown);
    onChange([...kept, ...added.map((key) => ({ domain, key }))]);
  }
  const keysIn = (domain: string) => value.filter((entity) => entity.domain === domain).map(({ key }) => key);

  return (
    <Input.Wrapper label={label} labelElement="div" description={hint} role="group" aria-label={label}>
      <Stack gap={6} mt={4}>
        {shown.map((domain) => (
          <EntityPicker
            key={domain}
            domain={domain}
            label={domainLabel(domain)}
            labelProps={{ fz: 'xs', c: 'dimmed' }}
            value={keysIn(domain)}
            onChange={(keys) => choose(domain, keys)}
          />
        ))}
        <DomainSelect
          aria-label={add}
          placeholder={add}
          size="xs"
          variant="filled"
          leftSection={<Plus size={14} />}
          value={null}
          only={(domain) => only(domain) && !shown.includes(domain.name)}
          onChange={(domain) => setOpened([...shown, domain])}
        />
      </Stack>
    </Input.Wrapper>
  );
}
