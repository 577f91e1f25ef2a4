import { KeyResolver } from './KeyResolver.js';

export const resolvers = [KeyResolver];
