import { Anchor, Code, Stack, Tabs, Text } from '@mantine/core';
import { CodeBlock } from '../../components/CodeBlock';
import { useRoute } from '../../routing/useRoute';
import type { Request } from './Request';
import { snippetsOf } from './snippetsOf';

export function Snippets({ request }: { request: Request }) {
  const route = useRoute();
  const { query, variables, curl, typescript } = snippetsOf(request, new URL('/graphql', location.href).href);
  return (
    <Tabs defaultValue="curl">
      <Tabs.List mb="md">
        <Tabs.Tab value="curl">curl</Tabs.Tab>
        <Tabs.Tab value="typescript">TypeScript</Tabs.Tab>
        <Tabs.Tab value="graphql">GraphQL</Tabs.Tab>
      </Tabs.List>
      <Tabs.Panel value="curl">
        <CodeBlock label="Command" code={curl} />
      </Tabs.Panel>
      <Tabs.Panel value="typescript">
        <CodeBlock label="Code" code={typescript} />
      </Tabs.Panel>
      <Tabs.Panel value="graphql">
        <Stack>
          <CodeBlock label="Query" code={query} />
          <CodeBlock label="Variables" code={variables} />
          <Anchor size="sm" href={route.href('explorer', { query, variables })}>
            Open in the API explorer
          </Anchor>
        </Stack>
      </Tabs.Panel>
      <Text c="dimmed" mt="md">
        It holds no key. Put one in the environment variable <Code>MEANDER_KEY</Code>.
      </Text>
    </Tabs>
  );
}
