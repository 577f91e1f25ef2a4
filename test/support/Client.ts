import { Agent, request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import autocannon from 'autocannon';
import type { TestServer } from './startServer.js';
import { median } from './median.js';

export type Call = { query: string; variables?: object };

/** Calls one dataset of a server over kept-alive connections, as an application's backend would. */
export class Client {
  private readonly agent: Agent;
  private readonly headers: Record<string, string>;

  constructor(
    readonly server: TestServer,
    readonly dataset: string,
    maxSockets = 32,
  ) {
    this.agent = new Agent({ keepAlive: true, maxSockets });
    this.headers = { 'content-type': 'application/json', authorization: `Bearer ${server.adminKey}` };
  }

  /** The answer's one field. Any error or user error throws, so that no failure is timed. */
  async send(call: Call | string) {
    const body = typeof call === 'string' ? call : JSON.stringify(call);
    const text = await new Promise<string>((resolve, reject) => {
      const options = { method: 'POST', agent: this.agent, headers: this.headers };
      request(`${this.server.url}/graphql`, options, (response) => {
        let received = '';
        response.setEncoding('utf8').on('data', (chunk) => (received += chunk));
        response.on('end', () => resolve(received));
      })
        .on('error', reject)
        .end(body);
    });
    const { data, errors } = JSON.parse(text);
    const [answer] = Object.values<ReturnType<typeof JSON.parse>>(data ?? {});
    if (errors || answer?.userErrors?.length) throw new Error(text);
    return answer;
  }

  ranking(recommender: string, query: Record<string, string>[], options = {}, fields = 'key score'): Call {
    return {
      query: `query ($query: [SeedInput!]!, $options: RankingOptions) {
        recommend(dataset: "${this.dataset}", recommender: "${recommender}", query: $query, options: $options) { results { ${fields} } }
      }`,
      variables: {
        query: query.flatMap((seeds) => Object.entries(seeds).map(([domain, key]) => ({ domain, key }))),
        options,
      },
    };
  }

  /** A mutation of this dataset with one further argument. */
  mutation(name: string, argument: string, type: string, value: unknown, fields = ''): Call {
    return {
      query: `mutation ($value: ${type}) {
        ${name}(dataset: "${this.dataset}", ${argument}: $value) { ${fields} userErrors { message } }
      }`,
      variables: { value },
    };
  }

  recording(events: object[]): Call {
    return this.mutation('eventsRecord', 'events', '[EventInput!]!', events, 'count');
  }

  saveRecommender(input: object) {
    return this.send(this.mutation('recommenderSave', 'input', 'RecommenderInput!', input));
  }

  async graphOf(recommender: string) {
    const query = `{ dataset(name: "${this.dataset}") { recommender(name: "${recommender}") {
      graph(build: true) { edges memoryBytes buildMilliseconds exactSolver } } } }`;
    return (await this.send({ query })).recommender.graph;
  }

  /** Asks until the recommender answers from its precomputed inverse, and returns the seconds that took. */
  async awaitInverse(recommender: string, call: Call) {
    const started = performance.now();
    while ((await this.graphOf(recommender)).exactSolver !== 'INVERSE') {
      if (performance.now() - started > 300_000) throw new Error(`No inverse was built for ${recommender}.`);
      for (let repeat = 0; repeat < 5; repeat++) await this.send(call);
      await sleep(500);
    }
    return (performance.now() - started) / 1000;
  }

  /** The median milliseconds of calls made one at a time, after the first `warmUp` of them. */
  async time(calls: Call[], warmUp = Math.ceil(calls.length / 3)) {
    const times: number[] = [];
    for (const body of calls.map((call) => JSON.stringify(call))) {
      const started = performance.now();
      await this.send(body);
      times.push(performance.now() - started);
    }
    return median(times.slice(warmUp));
  }

  /** The share of each call's EXACT page that its BALANCED page holds. */
  async recall(callsAt: (precision: string) => Call[]) {
    const [exact, balanced] = [callsAt('EXACT'), callsAt('BALANCED')];
    let [found, wanted] = [0, 0];
    for (const [index, call] of balanced.entries()) {
      const page = new Set((await this.send(call)).results.map(({ key }) => key));
      const truth = (await this.send(exact[index])).results;
      found += truth.filter(({ key }) => page.has(key)).length;
      wanted += truth.length;
    }
    return found / wanted;
  }

  /** Keeps 32 connections busy, each with its own part of the calls. */
  async load(calls: Call[], seconds: number) {
    const [connections, path] = [32, '/graphql'];
    const requests = calls.map((call) => ({
      method: 'POST',
      path,
      headers: this.headers,
      body: JSON.stringify(call),
    }));
    let connection = 0;
    const result = await autocannon({
      url: this.server.url,
      connections,
      duration: seconds,
      verifyBody: (body) => body.startsWith('{"data"'),
      setupClient(client) {
        const own = connection++ % Math.min(connections, requests.length);
        client.setRequests(requests.filter((_, index) => index % connections === own));
      },
    });
    const failures = result.errors + result.non2xx + result.mismatches;
    if (failures > 0) throw new Error(`${failures} requests failed under load.`);
    return { rate: result.requests.total / result.duration, p99: result.latency.p99 };
  }
}
