import { queryOf, type Request } from './Request.js';

const quoteForShell = (text: string) => `'${text.replaceAll("'", `'\\''`)}'`;

/** The request as a developer would send it. The key is read from the environment, and never written out. */
export function snippetsOf(request: Request, endpoint: string) {
  const query = queryOf(request, 'results { key score entity { label } }');
  const variables = JSON.stringify(request.variables, null, 2);
  const body = JSON.stringify({ query: query.replace(/\s+/g, ' '), variables: request.variables });

  const curl = `curl ${quoteForShell(endpoint)} \\
  -H "Authorization: Bearer $MEANDER_KEY" \\
  -H 'Content-Type: application/json' \\
  --data-raw ${quoteForShell(body)}`;

  const typescript = `const query = \`${query}\`;

const variables = ${variables};

const response = await fetch(${JSON.stringify(endpoint)}, {
  method: "POST",
  headers: {
    authorization: \`Bearer \${process.env.MEANDER_KEY}\`,
    "content-type": "application/json",
  },
  body: JSON.stringify({ query, variables }),
});
const { data, errors } = await response.json();
if (errors) throw new Error(errors[0].message);
console.log(data.ranking.results);`;

  return { query, variables, curl, typescript };
}
