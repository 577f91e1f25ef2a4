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

export function splitFacts(split: ResultOf<typeof SplitFragment>): [string, string][] {
  const which = {
    TIME: split.cut && `from ${format.time(split.cut)} on`,
    RANDOM: 'drawn at random, since times cannot divide this log',
    DATASET: 'from another dataset',
  };
  return [
    ['Learned from', format.count(split.trainingEvents, 'event')],
    ['Set aside', `${format.count(split.testEvents, 'event')}, ${which[split.kind]}`],
  ];
}
