import type { TadaDocumentNode } from 'gql.tada';
import { print } from 'graphql/language/printer';
import { gql } from 'urql';
import { queryOf, type Request } from './Request';

/** The request, selecting a typed fragment on `Ranking`. */
export function rankingQuery<Data, Decoration>(
  request: Request,
  fragment: TadaDocumentNode<Data, object, Decoration>,
) {
  const [{ name }] = fragment.definitions as unknown as [{ name: { value: string } }];
  return gql<{ ranking: Data }, Request['variables']>(
    `${queryOf(request, `...${name.value}`)}\n${print(fragment)}`,
  );
}
