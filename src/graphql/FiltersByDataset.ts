import { Extensions } from 'type-graphql';

/**
 * Admits a key that is bound to one dataset to an operation with no `dataset` argument.
 * The resolver must then keep to `caller.dataset` itself.
 */
export function FiltersByDataset(): MethodDecorator & PropertyDecorator {
  return Extensions({ filtersByDataset: true });
}
