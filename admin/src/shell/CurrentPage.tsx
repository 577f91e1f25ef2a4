import { useDocumentTitle } from '@mantine/hooks';
import { Lock, Signpost } from 'lucide-react';
import { Suspense, useEffect } from 'react';
import { useDatasetNames } from '../api/useDatasetNames';
import { useViewer } from '../api/useViewer';
import { Empty } from '../components/Empty';
import { Loading } from '../components/Loading';
import { Page } from '../components/Page';
import type { PageEntry } from '../pages/pages';
import { scopes } from '../text/scopes';
import { CrashBoundary } from './CrashBoundary';
import { WithDataset } from './WithDataset';

export function CurrentPage({ page }: { page?: PageEntry }) {
  const { can } = useViewer();
  const { chosen } = useDatasetNames();
  useDocumentTitle(`${page?.title ?? 'Not found'} · Meander`);
  useEffect(() => void scrollTo(0, 0), []);

  if (!page) {
    return (
      <Page title="Not found">
        <Empty icon={Signpost} title="There is no such page" hint="Choose one from the menu." />
      </Page>
    );
  }
  if (page.scope && !can(page.scope)) {
    const hint = `It needs a key with the ${scopes[page.scope].name} scope. Ask an administrator for one.`;
    return (
      <Page title={page.title}>
        <Empty icon={Lock} title="Your key cannot open this page" hint={hint} />
      </Page>
    );
  }
  return (
    <CrashBoundary key={chosen}>
      <Suspense fallback={<Loading />}>
        {page.standalone ? (
          <page.View />
        ) : (
          <WithDataset name={chosen}>
            <page.View />
          </WithDataset>
        )}
      </Suspense>
    </CrashBoundary>
  );
}
