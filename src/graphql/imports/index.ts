import { ImportResolver } from './ImportResolver.js';
import { ImportSummaryResolver } from './ImportSummaryResolver.js';

export const resolvers = [ImportResolver, ImportSummaryResolver];
