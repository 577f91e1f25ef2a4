import { ExplanationResolver } from './ExplanationType.js';
import { GraphStatusResolver } from './GraphStatusResolver.js';
import { RecommendResolver } from './RecommendResolver.js';

export const resolvers = [RecommendResolver, ExplanationResolver, GraphStatusResolver];
