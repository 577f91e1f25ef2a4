import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApi } from '../api/useApi';
import { DatasetContext, DatasetQuery } from '../api/useDataset';
import { Empty } from '../components/Empty';
import { FirstSteps } from '../components/FirstSteps';
import { Loaded } from '../components/Loaded';
import { Page } from '../components/Page';

export function WithDataset({ name, children }: { name?: string; children: ReactNode }) {
  const answer = useApi(DatasetQuery, name === undefined ? null : { name });
  if (name === undefined) {
    return (
      <Page title="Welcome to Meander" hint="It turns a log of who did what into recommendations.">
        <FirstSteps />
      </Page>
    );
  }
  return (
    <Loaded answer={answer}>
      {({ dataset }) =>
        dataset ? (
          <DatasetContext value={dataset}>{children}</DatasetContext>
        ) : (
          <Page title="Not found">
            <Empty icon={SearchX} title={`There is no dataset “${name}”`} hint="Choose another at the top." />
          </Page>
        )
      }
    </Loaded>
  );
}
