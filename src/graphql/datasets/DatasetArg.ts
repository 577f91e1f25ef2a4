import { Arg } from 'type-graphql';

/** The `dataset` argument of an operation. */
export function DatasetArg(): ParameterDecorator {
  return Arg('dataset', () => String, { description: "The dataset's name." }) as ParameterDecorator;
}
