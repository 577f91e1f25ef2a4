import { Center, Code, Paper, PasswordInput, Stack, Text, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import { useState } from 'react';
import type { Failure } from '../api/Failure';
import { session } from '../api/session';
import { useAction } from '../api/useAction';
import { Form } from '../components/Form';
import { Brand } from './Brand';

export function SignIn({ reason }: { reason?: Failure }) {
  useDocumentTitle('Sign in · Meander');
  const [key, setKey] = useState('');
  const signIn = useAction(() => session.signIn({ key: key.trim() }));
  return (
    <Center component="main" mih="90vh" p="md">
      <Stack w={400} maw="100%" align="center">
        <Brand />
        <Paper withBorder p="xl" radius="lg" w="100%">
          <Form action={{ ...signIn, failure: signIn.failure ?? reason }} submit="Sign in">
            <Title>Sign in</Title>
            <PasswordInput
              label="API key"
              required
              autoFocus
              autoComplete="current-password"
              value={key}
              onChange={(event) => setKey(event.target.value)}
            />
          </Form>
        </Paper>
        <Text c="dimmed" ta="center">
          No key? Whoever runs Meander can make you one, here or with <Code>meander keys create</Code>.
        </Text>
      </Stack>
    </Center>
  );
}
