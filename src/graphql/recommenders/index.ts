import 'reflect-metadata';
import { DatasetRecommendersResolver } from './DatasetRecommendersResolver.js';
import { RecommenderResolver } from './RecommenderResolver.js';

export { ConditionInput } from './ConditionInput.js';
export { RecommenderInput } from './RecommenderInput.js';
export { RecommenderType } from './RecommenderType.js';

export const resolvers = [RecommenderResolver, DatasetRecommendersResolver];
