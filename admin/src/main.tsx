import '@fontsource-variable/inter';
import '@mantine/core/styles.css';
import '@mantine/notifications/styles.css';
import './shell/global.css';
import { MantineProvider } from '@mantine/core';
import { Notifications } from '@mantine/notifications';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Provider } from 'urql';
import { client } from './api/client';
import { session } from './api/session';
import { App } from './shell/App';
import { themeVariables, theme } from './shell/theme';

session.resume();
// Opening a one-time link in a tab that already shows the console loads nothing by itself.
addEventListener('hashchange', () => location.hash.startsWith('#token=') && location.reload());

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <MantineProvider theme={theme} cssVariablesResolver={themeVariables} defaultColorScheme="auto">
      <Provider value={client}>
        <Notifications />
        <App />
      </Provider>
    </MantineProvider>
  </StrictMode>,
);
