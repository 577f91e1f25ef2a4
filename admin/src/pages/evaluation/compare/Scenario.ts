import { graphql, type ResultOf } from '../../../api/graphql';
import { AccuracyFragment } from '../Accuracy';

export const ScenarioFragment = graphql(
  `
    fragment Tested on ScenarioReport {
      scenario
      evaluatedEvents
      users
      coldShare
      seenShare
      rows {
        name
        kind
        skipped
        caveat
        factors {
          domains
        }
        accuracy {
          ...Measured
        }
      }
    }
  `,
  [AccuracyFragment],
);

export type Scenario = ResultOf<typeof ScenarioFragment>;
