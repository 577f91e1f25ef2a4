import 'graphiql/setup-workers/vite';
import 'graphiql/style.css';
import { createTransport } from '@graphiql/toolkit';
import { Box, Paper, useComputedColorScheme } from '@mantine/core';
import { GraphiQL } from 'graphiql';
import { Page } from '../../components/Page';
import { useRoute } from '../../routing/useRoute';

const firstQuery = '{\n  viewer {\n    name\n    scopes\n  }\n}\n';

const transport = createTransport({
  url: '/graphql',
  supportedMethods: ['POST'],
  enableIncrementalDelivery: false,
});

export default function ExplorerPage() {
  const { params } = useRoute();
  return (
    <Page
      title="API explorer"
      hint="For developers: send any GraphQL request with your key, and read the reference."
    >
      <Paper withBorder radius="lg" h="calc(100dvh - 170px)" mih={440} style={{ overflow: 'auto' }}>
        <Box h="100%" miw={720}>
          <GraphiQL
            transport={transport}
            // Signing out clears this, so the next person at this browser finds no earlier requests.
            storage={sessionStorage}
            forcedTheme={useComputedColorScheme()}
            isHeadersEditorEnabled={false}
            defaultQuery={firstQuery}
            initialQuery={params.get('query') ?? undefined}
            initialVariables={params.get('variables') ?? undefined}
          />
        </Box>
      </Paper>
    </Page>
  );
}
