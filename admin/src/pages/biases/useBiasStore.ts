import { useState } from 'react';
import { ask } from '../../api/ask';
import { Failure } from '../../api/Failure';
import { graphql } from '../../api/graphql';
import { Mistake, mutate } from '../../api/mutate';
import { updateRecommender } from '../../api/updateRecommender';
import { DatasetQuery, useDataset } from '../../api/useDataset';
import type { Bias, BiasDraft } from './Bias';

const Save = graphql(
  `
    mutation SaveBias($dataset: String!, $input: BiasInput!) {
      biasSave(dataset: $dataset, input: $input) {
        userErrors {
          ...Mistake
        }
      }
    }
  `,
  [Mistake],
);

const Delete = graphql(
  `
    mutation DeleteBias($dataset: String!, $name: String!) {
      biasDelete(dataset: $dataset, name: $name) {
        userErrors {
          ...Mistake
        }
      }
    }
  `,
  [Mistake],
);

/** Saves and deletes a bias, together with its place in recommenders. */
export function useBiasStore(saved?: Bias) {
  const { name: dataset, recommenders } = useDataset();
  const [ownName, setOwnName] = useState(saved?.name);
  const [attached] = useState(() =>
    recommenders.filter(({ biases }) => saved && biases.includes(saved.name)).map(({ name }) => name),
  );
  const current = async () => (await ask(DatasetQuery, { name: dataset })).dataset;

  /** `wanted` gives undefined for a recommender that is to stay as it is. */
  async function attach(bias: string, wanted: (recommender: string) => boolean | undefined) {
    for (const recommender of (await current())?.recommenders ?? []) {
      const has = recommender.biases.includes(bias);
      if ((wanted(recommender.name) ?? has) === has) continue;
      const biases = has ? recommender.biases.filter((name) => name !== bias) : [...recommender.biases, bias];
      await updateRecommender(dataset, recommender, { biases });
    }
  }

  return {
    /** The recommenders that had it when the form was opened. */
    attached,
    async save(input: BiasDraft, chosen: string[]) {
      if (input.entities.length === 0 && !input.chart)
        throw new Failure('Choose at least one thing to favour.', 'BAD_USER_INPUT');
      if (input.name !== ownName && (await current())?.biases.some(({ name }) => name === input.name)) {
        throw new Failure(`There is already a bias “${input.name}”. Choose another name.`, 'ALREADY_EXISTS');
      }
      await mutate(Save, { dataset, input });
      setOwnName(input.name);
      await attach(input.name, (name) =>
        chosen.includes(name) === attached.includes(name) ? undefined : chosen.includes(name),
      );
    },
    async remove(name: string) {
      await attach(name, () => false);
      await mutate(Delete, { dataset, name });
    },
  };
}
