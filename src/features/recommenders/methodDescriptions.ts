/** The ways in which a recommender can score its targets. */
export const methodDescriptions = {
  WALK: 'Personalized PageRank on the graph of factors and targets.',
  POPULAR: "Each target's share of the weight of all events, whatever the query.",
  TRENDING: 'Like POPULAR, with weights that halve every `trendHalfLifeDays`.',
  USER_CF: "User-based collaborative filtering: what the query's nearest `neighbours` by cosine chose.",
  ITEM_CF: "Item-based collaborative filtering: the nearest `neighbours` by cosine of the query's targets.",
  ITEM_RANK: 'Personalized PageRank on a graph of targets, linked by how many users they share.',
  PURE_SVD: "The query's targets, projected on the top `dimensions` singular vectors.",
  EASE: 'A ridge regression of each target on the others, over the 4,000 most popular.',
};

export type MethodName = keyof typeof methodDescriptions;
