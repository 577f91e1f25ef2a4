import 'reflect-metadata';
import { EvaluationResolver } from './EvaluationResolver.js';
import { SplitResolver } from './SplitType.js';

export const resolvers = [EvaluationResolver, SplitResolver];
