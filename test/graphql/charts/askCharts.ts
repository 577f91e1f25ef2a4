import type { TestServer } from '../../support/startServer.js';

const inputTypes = {
  durableTopK: 'DurableInput',
  charts: 'ChartInput',
  similarUsers: 'SimilarUsersInput',
  similarItems: 'SimilarItemsInput',
};
type Operation = keyof typeof inputTypes;

/** Short ways to ask one dataset's charts and similarities. */
export function askCharts(server: TestServer, dataset: string) {
  const queryOf = (operation: Operation, fields: string) =>
    `query ($dataset: String!, $input: ${inputTypes[operation]}!) {
      answer: ${operation}(dataset: $dataset, input: $input) { ${fields} }
    }`;
  const ask = async (operation: Operation, input: object, fields: string, key?: string) =>
    (await server.data(queryOf(operation, fields), { dataset, input }, key)).answer;
  return {
    ask,
    durable: (input: object) => ask('durableTopK', input, 'key periods'),
    charts: async (input: object) =>
      (await ask('charts', input, 'periods { from to entries { key score } }')).periods,
    /** The error of a request, with its field as one path, or undefined if it is answered. */
    async refusal(operation: Operation, input: object, key?: string, fields = '__typename') {
      const [error] =
        (await server.request(queryOf(operation, fields), { dataset, input }, key)).errors ?? [];
      return (
        error && {
          code: error.extensions.code,
          field: error.extensions.field?.join('.'),
          message: error.message,
        }
      );
    },
  };
}
