import { ChartResolver } from './ChartResolver.js';

export const resolvers = [ChartResolver];
