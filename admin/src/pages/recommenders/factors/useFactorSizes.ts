import { graphql, type ResultOf } from '../../../api/graphql';
import { useApi } from '../../../api/useApi';
import { useDataset } from '../../../api/useDataset';
import { useSettled } from '../../../api/useSettled';
import { useViewer } from '../../../api/useViewer';
import type { Draft, Factor } from '../Recommender';

const Size = graphql(`
  fragment Size on FactorSize {
    domains
    nodes
    coverage
  }
`);

const DraftSizes = graphql(
  `
    query DraftSizes($dataset: String!, $draft: RecommenderInput!) {
      draftFactorSizes(dataset: $dataset, draft: $draft) {
        ...Size
      }
    }
  `,
  [Size],
);

const PublishedSizes = graphql(
  `
    query PublishedSizes($dataset: String!, $name: String!) {
      dataset(name: $dataset) {
        recommender(name: $name) {
          factorSizes {
            ...Size
          }
        }
      }
    }
  `,
  [Size],
);

export type FactorSize = ResultOf<typeof Size>;

const identityOf = ({ domains }: { domains: string[] }) => JSON.stringify(domains.toSorted());

/** Each factor's nodes and coverage. Weights change neither, so moving a slider asks nothing. */
export function useFactorSizes(name: string, { target, factors }: Draft) {
  const dataset = useDataset().name;
  const drafting = useViewer().can('EDIT');
  const distinct = new Map(
    factors.filter(({ domains }) => domains.length > 0).map((factor) => [identityOf(factor), factor.domains]),
  );
  const draft = useSettled({
    name,
    target,
    factors: [...distinct.values()].map((domains) => ({ domains, weight: 1 })),
  });

  const ofDraft = useApi(DraftSizes, drafting && draft.factors.length > 0 ? { dataset, draft } : null);
  const ofPublished = useApi(PublishedSizes, drafting ? null : { dataset, name });
  const sizes = ofDraft.data?.draftFactorSizes ?? ofPublished.data?.dataset?.recommender?.factorSizes;
  return {
    sizeOf: (factor: Factor) => sizes?.find((size) => identityOf(size) === identityOf(factor)),
    failure: ofDraft.failure ?? ofPublished.failure,
  };
}
