import { ExportResolver } from './ExportResolver.js';

export const resolvers = [ExportResolver];
