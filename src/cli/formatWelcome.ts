import { demoRequest } from '../features/demo/demoRequest.js';
import { lifetimes } from '../features/sessions/lifetimes.js';

export interface Welcome {
  url: string;
  /** The admin key that this start generated. */
  newKey: string | null;
  /** Signs in to the console once. */
  linkToken: string | null;
  hasEnvironmentKey: boolean;
  hasDemo: boolean;
}

/** What `meander serve` prints: where it listens, which key opens it, and a request to paste. */
export function formatWelcome(welcome: Welcome): string {
  const { advice, key } = describeKey(welcome);
  const query = welcome.hasDemo ? demoRequest : '{ viewer { name scopes } }';
  return `Meander is ready at ${welcome.url}

${describeConsole(welcome)}

${advice}

Try it:

  curl ${welcome.url}/graphql \\
    -H "Authorization: Bearer ${key}" \\
    -H 'Content-Type: application/json' \\
    -d '${JSON.stringify({ query })}'
`;
}

function describeConsole({ url, linkToken }: Welcome): string {
  if (!linkToken) return 'Open that address for the console.';
  return `This link opens the console, signed in. It works once, within ${lifetimes.linkMinutes} minutes:

  ${url}/#token=${linkToken}`;
}

function describeKey({ newKey, hasEnvironmentKey }: Welcome): { advice: string; key: string } {
  if (hasEnvironmentKey) {
    return { advice: 'The admin key is the one in MEANDER_ADMIN_KEY.', key: '$MEANDER_ADMIN_KEY' };
  }
  if (newKey) {
    return {
      advice: `This is your admin key. Keep it, as it is shown only once:\n\n  ${newKey}`,
      key: newKey,
    };
  }
  // Someone who came through `npm start` or `npx` has no `meander` on their path.
  const meander = process.env.npm_lifecycle_event ? 'npx meander' : 'meander';
  const command = `KEY=$(${meander} keys create --name admin --scopes admin)`;
  return {
    advice: `The admin key was shown at the first start. To get a new one:\n\n  ${command}`,
    key: '$KEY',
  };
}
