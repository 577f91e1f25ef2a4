import { schema } from '../schema.js';
import type { TestServer } from '../startServer.js';

export interface RankingCall {
  /** Added to each result's key, score and source. */
  fields?: string;
  key?: string;
}

/** Sends any `recommend…` query, whose answer is then `data.ranking`. */
export function requestRanking(server: TestServer, operation: string, args: object, call: RankingCall = {}) {
  const field = schema.getQueryType()!.getFields()[operation];
  const given = field.args.filter(({ name }) => args[name] !== undefined);
  const query = `query (${given.map(({ name, type }) => `$${name}: ${type}`)}) {
    ranking: ${operation}(${given.map(({ name }) => `${name}: $${name}`)}) {
      results { key score source ${call.fields ?? ''} }
      unknown { domain key } unused { domain key reason } biases { name strength results }
      errorBound nextCursor recommenderVersion
    }
  }`;
  return server.request(query, args, call.key);
}
