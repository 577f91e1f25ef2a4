import type { AnyVariables, DocumentInput } from 'urql';
import { client } from './client';
import { Failure } from './Failure';
import { graphql, type ResultOf } from './graphql';
import { refresh } from './refresh';

export const Mistake = graphql(`
  fragment Mistake on UserError {
    code
    field
    message
  }
`);

type Payload = { userErrors: ResultOf<typeof Mistake>[] };

/** Runs a mutation of one field, refreshes the page's data and returns the payload. A user error throws a `Failure`. */
export async function mutate<Data extends Record<string, Payload>, Variables extends AnyVariables>(
  mutation: DocumentInput<Data, Variables>,
  variables: NoInfer<Variables>,
): Promise<Data[keyof Data]> {
  const { data, error } = await client.mutation(mutation, variables);
  if (error) throw Failure.ofRequest(error);
  refresh();
  const [payload] = Object.values(data!);
  if (payload.userErrors.length > 0) throw Failure.ofInput(payload.userErrors[0]);
  return payload as Data[keyof Data];
}
