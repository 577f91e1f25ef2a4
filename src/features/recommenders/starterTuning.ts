/** The numbers behind the starting recommenders. They are chosen to rank well, not to follow the paper. */
export const starterTuning = {
  /** Which logged domains count as context. */
  context: { minValues: 2, maxValues: 50, maxDomains: 4 },
  items: {
    settings: { damping: 0.5, popularityDiscount: 0.3, trend: 0.5, trendHalfLifeDays: 7 },
    user: { weight: 1, restartWeight: 1 },
    userInContext: { weight: 0.5, restartWeight: 1 },
    contextAlone: { weight: 0.05, restartWeight: 0.1 },
  },
  users: {
    settings: { damping: 0.5, popularityDiscount: 0.5 },
  },
};
