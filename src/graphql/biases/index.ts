import 'reflect-metadata';
import { BiasResolver } from './BiasResolver.js';

export { BiasInput } from './BiasInput.js';

export const resolvers = [BiasResolver];
