import { graphql, type ResultOf, type Schema } from '../../api/graphql';

export const BiasesQuery = graphql(`
  query Biases($dataset: String!) {
    dataset(name: $dataset) {
      biases {
        name
        share
        strength
        maxResults
        startsAt
        endsAt
        version
        servedCount
        entities {
          domain
          key
          weight
        }
        chart {
          period
          periods
          k
          durability
        }
        when {
          domain
          key
        }
      }
    }
  }
`);

export type Bias = NonNullable<ResultOf<typeof BiasesQuery>['dataset']>['biases'][number];

export type BiasDraft = Omit<Bias, 'version' | 'servedCount' | 'entities'> &
  Pick<Schema<'BiasInput'>, 'entities'>;

export function draftOf(bias?: Bias): BiasDraft {
  const blank = {
    name: '',
    entities: [],
    chart: null,
    share: 0.2,
    strength: null,
    maxResults: null,
    startsAt: null,
    endsAt: null,
    when: [],
  };
  const { name, entities, chart, share, strength, maxResults, startsAt, endsAt, when } = bias ?? blank;
  return { name, entities, chart, share, strength, maxResults, startsAt, endsAt, when } satisfies Required<
    Schema<'BiasInput'>
  >;
}
