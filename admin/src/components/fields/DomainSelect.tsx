import { Select, type SelectProps } from '@mantine/core';
import { type Domain, useDataset } from '../../api/useDataset';
import { domainOptions } from './domainOptions';

interface Props extends Omit<SelectProps, 'onChange'> {
  only?(domain: Domain): boolean;
  onChange(domain: string): void;
}

export function DomainSelect({ only = () => true, onChange, ...select }: Props) {
  const { domains } = useDataset();
  return (
    <Select
      data={domainOptions(domains.filter(only))}
      onChange={(name) => name && onChange(name)}
      {...select}
    />
  );
}
