import { Select } from '@mantine/core';
import { useDataset } from '../../../api/useDataset';
import { EntityPicker } from '../../../components/fields/EntityPicker';
import { NumberField } from '../../../components/fields/NumberField';
import { RowsField } from '../../../components/fields/RowsField';
import type { Rules } from '../Recommender';

interface Props {
  target: string;
  noun: string;
  conditions: Rules['filters'];
  onChange(conditions: Rules['filters']): void;
}

const blank = { attribute: '', in: null, notIn: null, gte: null, lte: null };
const lists = [
  ['in', 'Is one of'],
  ['notIn', 'Is none of'],
] as const;
const bounds = [
  ['gte', 'At least'],
  ['lte', 'At most'],
] as const;

/** Offers the tests that suit each attribute's kind, and any other that is already set. */
export function Conditions({ target, noun, conditions, onChange }: Props) {
  const attributes = useDataset().domains.find(({ name }) => name === target)?.attributes ?? [];
  return (
    <RowsField noun={noun} rows={conditions} blank={blank} onChange={onChange}>
      {(condition, change) => {
        const kind = attributes.find(({ name }) => name === condition.attribute)?.kind;
        return (
          <>
            <Select
              label="Attribute"
              data={attributes.map(({ name }) => name)}
              value={condition.attribute || null}
              onChange={(attribute) => change({ ...blank, attribute: attribute ?? '' })}
            />
            {lists.map(
              ([test, label]) =>
                (condition[test] || (kind && kind !== 'NUMBER')) && (
                  <EntityPicker
                    key={test}
                    label={label}
                    domain={`${target}.${condition.attribute}`}
                    value={condition[test] ?? []}
                    onChange={(keys) => change({ [test]: keys.length > 0 ? keys : null })}
                  />
                ),
            )}
            {bounds.map(
              ([test, label]) =>
                (condition[test] !== null || kind === 'NUMBER') && (
                  <NumberField
                    key={test}
                    label={label}
                    value={condition[test]}
                    onChange={(bound) => change({ [test]: bound })}
                  />
                ),
            )}
          </>
        );
      }}
    </RowsField>
  );
}
