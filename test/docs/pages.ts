import { existsSync, readdirSync, readFileSync } from 'node:fs';

const root = new URL('../../', import.meta.url);
const paths = ['README.md', ...readdirSync(new URL('docs', root)).map((name) => `docs/${name}`)];

/** The GraphQL requests of each page that has any, in order. */
export const pages = new Map(
  paths
    .filter((path) => path.endsWith('.md') && existsSync(new URL(path, root)))
    .map((path) => {
      const blocks = readFileSync(new URL(path, root), 'utf8').matchAll(/^ *```graphql\n(.*?)^ *```/gms);
      return [path, [...blocks].map(([, request]) => request)] as const;
    })
    .filter(([, requests]) => requests.length > 0),
);
