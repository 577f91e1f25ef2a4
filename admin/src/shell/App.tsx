import { Container } from '@mantine/core';
import { useSyncExternalStore } from 'react';
import { graphql } from '../api/graphql';
import { session } from '../api/session';
import { useApi } from '../api/useApi';
import { DatasetNamesContext } from '../api/useDatasetNames';
import { ViewerContext, ViewerQuery } from '../api/useViewer';
import { Loaded } from '../components/Loaded';
import { useRoute } from '../routing/useRoute';
import { Frame } from './Frame';
import { SignIn } from './SignIn';

const DatasetNames = graphql(`
  query DatasetNames {
    datasets {
      name
    }
  }
`);

export function App() {
  const state = useSyncExternalStore(session.subscribe, session.get);
  if (state.status === 'out') return <SignIn reason={state.reason} />;
  return state.status === 'in' ? <SignedIn /> : null;
}

function SignedIn() {
  const { params } = useRoute();
  // Asking again notices a revoked key even on a page that is left alone.
  const identity = useApi(ViewerQuery, {}, { pollSeconds: 30 });
  const viewer = identity.data?.viewer;
  const reads = viewer?.scopes.includes('READ');
  const listing = useApi(DatasetNames, reads ? {} : null, { pollSeconds: 30 });

  if (!viewer || (reads && !listing.data)) {
    return (
      <Container component="main" py="xl">
        <Loaded<unknown> answer={viewer ? listing : identity}>{() => null}</Loaded>
      </Container>
    );
  }
  const names = listing.data?.datasets.map(({ name }) => name) ?? [];
  const usual = names.find((name) => name === localStorage.getItem('dataset')) ?? names.at(0);
  return (
    <ViewerContext value={viewer}>
      <DatasetNamesContext value={{ names, chosen: params.get('dataset') ?? usual }}>
        <Frame />
      </DatasetNamesContext>
    </ViewerContext>
  );
}
