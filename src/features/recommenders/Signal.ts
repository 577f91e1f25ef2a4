/** The kinds of evidence about a target that a mix can weigh. */
export const signalKinds = {
  WALK: "The recommender's own walk.",
  INDIRECT: "That walk without its first step: what other users and the other factors' nodes lead to.",
  COUNTS:
    "The weight of the target's events with the query's entities in `domains`, such as the user's own history.",
  POPULARITY:
    "The weight of all the target's events. `saturation` applies within each combination of `domains`.",
  EASE: "EASE's prediction from the query's entities in `domains`.",
};

export type SignalKind = keyof typeof signalKinds;

/** WALK and INDIRECT read the recommender's graph. The others read a graph with the one factor `domains`. */
export interface SignalSource {
  kind: SignalKind;
  domains: string[];
  /** As the settings of these names, for that graph. */
  eventHalfLifeDays: number;
  saturation: number;
  regularisation: number;
}

export interface Signal extends SignalSource {
  /** The powers to which it is raised. See `signalCurve`. */
  exponents: number[];
}

export type SignalDraft = Pick<Signal, 'kind'> & { exponents: readonly number[] } & {
  [Name in 'domains' | 'eventHalfLifeDays' | 'saturation' | 'regularisation']?: Signal[Name] | null;
};
