/** The settings under which every fault is ruled out. `isLocal`: scores depend on the seeds' component alone. */
export const scorings = [
  { name: "the paper's walk", settings: {}, isLocal: true },
  { name: 'a walk with discount and trend', settings: { damping: 0.5, popularityDiscount: 0.3, trend: 0.5 } },
];
