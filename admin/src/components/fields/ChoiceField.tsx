import { Select, type SelectProps } from '@mantine/core';

interface Props<Choice extends string> extends Omit<SelectProps, 'value' | 'onChange'> {
  /** The words for each choice. */
  choices: Record<Choice, string>;
  value: Choice;
  onChange(choice: NoInfer<Choice>): void;
}

export function ChoiceField<Choice extends string>({ choices, onChange, ...select }: Props<Choice>) {
  const data = Object.entries<string>(choices).map(([value, label]) => ({ value, label }));
  return <Select {...select} data={data} onChange={(choice) => onChange(choice as Choice)} />;
}
