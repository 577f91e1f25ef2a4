import type { Domain } from '../datasets/Domain.js';
import { domainsOf } from '../datasets/domainsOf.js';
import { rootOf } from '../datasets/rootOf.js';
import { GraphRecipe } from '../live/GraphRecipe.js';
import { Observer } from '../live/Observer.js';
import type { Exam } from './Exam.js';

/** With fewer events than this to a value, a domain names occasions, such as invoices, that do not come again. */
const EVENTS_PER_VALUE = 20;
/** The least share of the test events whose value must occur in training. A month that is new tells nothing. */
const KNOWN_SHARE = 0.5;

/** The domains, besides the user and the target, that vary in training and that a query or a target can bring. */
export function contextDomains({ holdout, target, anchor, context }: Exam): Domain[] {
  const { catalogue, configuration, events } = holdout.training;
  const table = events.snapshot();
  return [...domainsOf(configuration.dataset).values()].filter((domain) => {
    const root = rootOf(domain);
    const isHeldBack = root.kind === 'logged' && root !== anchor && !context.includes(root.name);
    // What the target is computed from would give the answer away, while what is computed from it stays with it.
    const isUsable = root === rootOf(target) ? root === target : !isHeldBack;
    if (domain === anchor || domain === target || !isUsable) return false;
    if (domain.kind === 'logged') return isVaried(catalogue.dictionaryOf(domain).size);
    if (domain.kind !== 'time') return isVaried(new Set(catalogue.listsOf(domain).values).size);

    const observer = new Observer(new GraphRecipe(configuration.dataset, domain.name, []), catalogue);
    const [known, asked] = [table, holdout.test].map((each) => observer.ofBatch(each).columns[0]!.codes);
    const values = new Set(known.filter((code) => code >= 0));
    return (
      isVaried(values.size) && asked.filter((code) => values.has(code)).length >= KNOWN_SHARE * asked.length
    );
  });

  function isVaried(valueCount: number): boolean {
    return valueCount >= 2 && valueCount <= Math.max(2, table.count / EVENTS_PER_VALUE);
  }
}
