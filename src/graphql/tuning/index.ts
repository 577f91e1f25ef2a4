import 'reflect-metadata';
import { TuningResolver } from './TuningResolver.js';

export const resolvers = [TuningResolver];
