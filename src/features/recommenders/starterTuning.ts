/** The numbers behind the starting recommenders. They are chosen to rank well, not to follow the paper. */
export const starterTuning = {
  /** Which logged domains count as context. */
  context: { minValues: 2, maxValues: 50, maxDomains: 4 },
  items: {
    newItems: { damping: 0.5, popularityDiscount: 0.3, trend: 1, trendHalfLifeDays: 7 },
    /** A user's own favourites are the best guess here, and a discount or a strong trend pushes them out. */
    repeats: { damping: 0.3, popularityDiscount: 0, trend: 0.25, trendHalfLifeDays: 7 },
    user: { weight: 1, restartWeight: 1 },
    userInContext: { weight: 0.5, restartWeight: 1 },
    contextAlone: { weight: 0.05, restartWeight: 0.1 },
  },
  users: {
    settings: { damping: 0.5, popularityDiscount: 0.5 },
  },
};
