import 'reflect-metadata';
import { DatasetResolver } from './DatasetResolver.js';
import { DatasetSettingsResolver } from './DatasetSettingsResolver.js';

export { DatasetType } from './DatasetType.js';

export const resolvers = [DatasetResolver, DatasetSettingsResolver];
