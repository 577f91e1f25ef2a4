import type { AnyVariables, DocumentInput } from 'urql';
import { client } from './client';
import { Failure } from './Failure';

/** One query, for use within an action. It throws a `Failure`. */
export async function ask<Data, Variables extends AnyVariables>(
  query: DocumentInput<Data, Variables>,
  variables: NoInfer<Variables>,
): Promise<Data> {
  const { data, error } = await client.query(query, variables);
  if (error) throw Failure.ofRequest(error);
  return data!;
}
