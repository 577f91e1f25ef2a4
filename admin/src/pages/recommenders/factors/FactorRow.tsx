import { ActionIcon, Box, Group, MultiSelect, Slider, Text } from '@mantine/core';
import { X } from 'lucide-react';
import { useDataset } from '../../../api/useDataset';
import { domainOptions } from '../../../components/fields/domainOptions';
import { NumberField } from '../../../components/fields/NumberField';
import { format } from '../../../text/format';
import type { Factor } from '../Recommender';
import type { FactorSize } from './useFactorSizes';

interface Props {
  name: string;
  factor: Factor;
  target: string;
  others: Factor[];
  /** Which of its two weights the slider sets. */
  measure: 'weight' | 'restartWeight';
  colour: string;
  size?: FactorSize;
  detailed: boolean;
  onChange(changes: Partial<Factor>): void;
  onRemove(): void;
}

export function FactorRow({
  name,
  factor,
  target,
  others,
  measure,
  colour,
  size,
  detailed,
  onChange,
  onRemove,
}: Props) {
  const { domains } = useDataset();
  const otherWeight = others.reduce((sum, other) => sum + other[measure], 0);
  const share = factor[measure] && factor[measure] / (factor[measure] + otherWeight);
  const setShare = (percent: number) =>
    onChange({ [measure]: Number(((otherWeight * percent) / (100 - percent)).toPrecision(6)) });

  return (
    <Box role="group" aria-label={name}>
      <Group gap="4px 12px">
        <MultiSelect
          aria-label={`${name}: domains`}
          placeholder={factor.domains.length > 0 ? undefined : 'Choose domains…'}
          flex="1 1 15rem"
          miw={0}
          searchable
          hidePickedOptions
          styles={{ inputField: { minWidth: 16 } }}
          data={domainOptions(domains.filter((domain) => domain.name !== target))}
          value={factor.domains}
          onChange={(chosen) => onChange({ domains: chosen })}
        />
        <Box flex="1 1 15rem">
          <Group gap={6} wrap="nowrap">
            <Slider
              flex={1}
              thumbLabel={`${name}: share`}
              thumbValueText={format.percent(share)}
              color={colour}
              label={null}
              min={measure === 'weight' ? 1 : 0}
              max={99}
              disabled={otherWeight === 0}
              value={Math.round(share * 100)}
              onChange={setShare}
            />

            <Text fw={650} w={40} ta="right">
              {format.percent(share)}
            </Text>
            <ActionIcon
              variant="subtle"
              color="gray"
              aria-label={`Remove ${name.toLowerCase()}`}
              disabled={others.length === 0}
              onClick={onRemove}
            >
              <X size={16} />
            </ActionIcon>
          </Group>
          <Text size="xs" mt={-4} mih={17} c={size?.nodes === 0 ? 'var(--fall)' : 'dimmed'}>
            {size && `${format.count(size.nodes, 'node')}, in ${format.percent(size.coverage)} of events`}
          </Text>
        </Box>
      </Group>
      {detailed && (
        <Box className="fields" mt={4} mb="sm">
          <NumberField
            size="xs"
            label="Weight"
            min={0}
            value={factor.weight}
            onChange={(weight) => weight && onChange({ weight })}
          />
          <NumberField
            size="xs"
            label="Pull (restart weight)"
            min={0}
            value={factor.restartWeight}
            onChange={(weight) => onChange({ restartWeight: weight ?? 0 })}
          />
        </Box>
      )}
    </Box>
  );
}
