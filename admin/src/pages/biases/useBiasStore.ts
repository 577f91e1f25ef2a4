import { useState } from 'react';
import { ask } from '../../api/ask';
import { Failure } from '../../api/Failure';
import { graphql } from '../../api/graphql';
import { Mistake, mutate } from '../../api/mutate';
import { updateRecommender } from '../../api/updateRecommender';
import { DatasetQuery, useDataset } from '../../api/useDataset';
import { type Bias, type BiasDraft, BiasesQuery } from './Bias';

const Save = graphql(
  `
    mutation SaveBias($dataset: String!, $input: BiasInput!, $version: Int!) {
      biasSave(dataset: $dataset, input: $input, expectedVersion: $version) {
        bias {
          name
          version
        }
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
    mutation DeleteBias($dataset: String!, $name: String!, $version: Int!) {
      biasDelete(dataset: $dataset, name: $name, expectedVersion: $version) {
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
  // What the form was filled from, or has saved itself. `saved` moves on with other people's changes.
  const [base, setBase] = useState(saved);
  const [own, setOwn] = useState<Pick<Bias, 'name' | 'version'> | undefined>(saved);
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
    /** The version that the form was filled from, if someone else has saved a later one. */
    outdated: saved && own && saved.version > own.version ? base : undefined,
    catchUp() {
      setBase(saved);
      setOwn(saved);
    },
    async save(input: BiasDraft, chosen: string[]) {
      if (input.entities.length === 0 && !input.chart)
        throw new Failure('Choose at least one thing to favour.', 'BAD_USER_INPUT');
      if (input.name !== own?.name && (await current())?.biases.some(({ name }) => name === input.name)) {
        throw new Failure(`There is already a bias “${input.name}”. Choose another name.`, 'ALREADY_EXISTS');
      }
      const version = input.name === own?.name ? own.version : 0;
      setOwn((await mutate(Save, { dataset, input, version })).bias!);
      await attach(input.name, (name) =>
        chosen.includes(name) === attached.includes(name) ? undefined : chosen.includes(name),
      );
    },
    async remove(name: string) {
      const { version } = own!;
      const latest = (await ask(BiasesQuery, { dataset })).dataset?.biases.find((bias) => bias.name === name);
      // A deletion that is going to be refused must leave the recommenders alone.
      if (latest?.version === version) await attach(name, () => false);
      await mutate(Delete, { dataset, name, version });
    },
  };
}
