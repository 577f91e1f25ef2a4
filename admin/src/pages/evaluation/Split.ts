import { graphql, type ResultOf } from '../../api/graphql';
import { format } from '../../text/format';

export const SplitFragment = graphql(`
  fragment Division on Split {
    kind
    cut
    trainingEvents
    testEvents
  }
`);

interface Report {
  split: ResultOf<typeof SplitFragment>;
  heldBackDomains: string[];
}

export function splitFacts({ split, heldBackDomains }: Report): [string, string][] {
  const which = {
    TIME: split.cut && `from ${format.time(split.cut)} on`,
    RANDOM: 'drawn at random, since times cannot divide this log',
    DATASET: 'from another dataset',
  };
  const facts: [string, string][] = [
    ['Learned from', format.count(split.trainingEvents, 'event')],
    ['Set aside', `${format.count(split.testEvents, 'event')}, ${which[split.kind]}`],
  ];
  if (heldBackDomains.length > 0)
    facts.push(['Left out, since they give the answer away', heldBackDomains.join(', ')]);
  return facts;
}
