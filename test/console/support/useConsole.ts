import { afterAll, afterEach, beforeAll, expect } from '@jest/globals';
import type { Browser, BrowserContextOptions } from 'playwright-core';
import { type ServerOptions, startServer, type TestServer } from '../../support/startServer.js';
import { launchChromium } from './launchChromium.js';
import { Visit } from './Visit.js';

/** A server and a browser for one test file. Each test fails if any of its visits met a fault. */
export function useConsole(options?: ServerOptions) {
  let browser: Browser;
  let server: TestServer;
  const visits: Visit[] = [];

  beforeAll(async () => {
    [browser, server] = await Promise.all([launchChromium(), startServer(options)]);
  });
  afterEach(async () => {
    const ended = visits.splice(0);
    const faults = ended.flatMap((visit) => visit.faults);
    await Promise.all(ended.map(({ page }) => page.context().close()));
    expect(faults).toEqual([]);
  });
  afterAll(() => Promise.all([browser?.close(), server?.stop()]));

  return {
    get server() {
      return server;
    },
    /** A browser of its own, signed in with the key. A null key leaves it signed out. */
    async visit(key: string | null = server.adminKey, settings: BrowserContextOptions = {}) {
      const context = await browser.newContext({
        viewport: { width: 1280, height: 900 },
        reducedMotion: 'reduce',
        ...settings,
      });
      const visit = new Visit(await context.newPage(), server.url);
      visits.push(visit);
      if (key !== null) {
        await context.request.post(`${server.url}/session`, {
          data: { key },
          headers: { origin: server.url },
          failOnStatusCode: true,
        });
        await context.addInitScript(`localStorage.session ??= 'in'`);
      }
      return visit;
    },
    /** The names that the API ranks, such as `ranked('recommendFriends(dataset: "demo", user: "ann")')`. */
    async ranked(field: string): Promise<string[]> {
      const { ranking } = await server.data(`{ ranking: ${field} { results { key entity { label } } } }`);
      return ranking.results.map(({ key, entity }) => entity.label ?? key);
    },
  };
}
