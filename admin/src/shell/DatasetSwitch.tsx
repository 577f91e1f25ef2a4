import { Select } from '@mantine/core';
import { Layers } from 'lucide-react';
import { useEffect } from 'react';
import { useDatasetNames } from '../api/useDatasetNames';
import { useRoute } from '../routing/useRoute';

export function DatasetSwitch({ page }: { page: string }) {
  const route = useRoute();
  const { names, chosen } = useDatasetNames();

  // The address always names the dataset, so that a shared link opens the same one.
  useEffect(() => {
    if (chosen === undefined) return;
    localStorage.setItem('dataset', chosen);
    if (!route.params.has('dataset')) location.replace(route.with({ dataset: chosen }));
  }, [route, chosen]);

  if (names.length === 0) return null;
  return (
    <Select
      aria-label="Dataset"
      placeholder="Choose a dataset"
      w={200}
      leftSection={<Layers size={15} />}
      data={names}
      value={names.find((name) => name === chosen) ?? null}
      onChange={(dataset) => route.go(page, { dataset })}
    />
  );
}
