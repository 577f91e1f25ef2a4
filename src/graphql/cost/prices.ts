import type { GraphQLField, GraphQLObjectType } from 'graphql';

/** The fields that do more than read a value, by `Type.field`. */
const ofFields: Record<string, number> = {
  'Entity.attributes': 10,
  'Entity.history': 100,
  'Explanation.seeds': 100,
  'Explanation.factors': 100,
  'Explanation.paths': 100,
  'Recommender.versions': 100,
  'Recommender.graph': 100,
  'Recommender.factorSizes': 1000,
  'Dataset.eventCount': 100,
  'Dataset.recommender': 100,
  'Dataset.recommenders': 100,
  'Dataset.biases': 100,
  'DomainOverview.values': 1000,
  'DomainOverview.neighbours': 1000,
  'DomainOverview.histogram': 1000,
  'DomainOverview.longTail': 1000,
  'Job.files': 100,
  'PeriodChart.from': 100,
  'PeriodChart.to': 100,
  'PeriodRank.from': 100,
  'PeriodRank.to': 100,
  'Query.recommendCombined': 10_000,
  'Charts.aggregates': 50_000,
  'Combination.aggregates': 50_000,
  'Query.entityExport': 200_000,
};

/** What the parts of a request cost, where a plain value in the answer costs 1. `docs/limits.md` lists them. */
export const prices = {
  operation: 1000,
  /** Each may be walked from apart, for a group's strategy, `memberRanks` or an explanation. */
  seed: 100,
  /** Of any other list that an operation is given, such as a batch. */
  entry: 10,
  /** Finding one member's rank for one result. */
  memberRank: 5,
  /** How long a list is taken to be when the request does not say. */
  assumedLength: 4,
  ofFields,
  of: (type: GraphQLObjectType, field: GraphQLField<unknown, unknown>): number =>
    ofFields[`${type.name}.${field.name}`] ?? (/^(Query|Mutation)$/.test(type.name) ? prices.operation : 1),
};
