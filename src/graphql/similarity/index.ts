import { SimilarityResolver } from './SimilarityResolver.js';

export const resolvers = [SimilarityResolver];
