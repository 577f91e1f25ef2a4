import type { ConfigurationFile } from './ConfigurationFile.js';
import { linesOf } from './linesOf.js';

/** What is saved, compared and overwritten as one, by name, as its lines. */
export function partsOf(file: ConfigurationFile): Map<string, string[]> {
  const named = (kind: string, values: { name: string }[]): [string, string[]][] =>
    values.map(({ name, ...rest }) => [`${kind} ${name}`, linesOf(rest)]);
  // An attribute's kind follows the catalogue, so it is no edit.
  const attributes = file.domains.flatMap((domain) =>
    domain.attributes.map((attribute) => ({
      name: `${domain.name}.${attribute.name}`,
      public: attribute.public,
    })),
  );
  return new Map([
    ...named(
      'domain',
      file.domains.map(({ name }) => ({ name })),
    ),
    ...named('attribute', attributes),
    ...named('derived domain', file.derivedDomains),
    ...named('event type', file.eventTypes),
    ...named('bias', file.biases),
    ...named('recommender', file.recommenders),
  ]);
}
