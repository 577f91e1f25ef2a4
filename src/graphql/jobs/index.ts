import { JobResolver } from './JobResolver.js';

export const resolvers = [JobResolver];
