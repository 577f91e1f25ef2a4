import { NumberInput, type NumberInputProps } from '@mantine/core';
import { useState } from 'react';

interface Props extends Omit<NumberInputProps, 'value' | 'onChange'> {
  value: number | null;
  onChange(value: number | null): void;
}

/** A number or nothing. What is being typed, such as `0.` or `-`, stays as it is until the field is left. */
export function NumberField({ value, onChange, ...input }: Props) {
  const [typed, setTyped] = useState<string | number | null>(null);
  return (
    <NumberInput
      {...input}
      value={typed ?? value ?? ''}
      onChange={(text) => {
        setTyped(text);
        onChange(text === '' || Number.isNaN(Number(text)) ? null : Number(text));
      }}
      onBlur={() => setTyped(null)}
    />
  );
}
