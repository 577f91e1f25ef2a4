import { CatalogueResolver } from './CatalogueResolver.js';
import { EntitiesResolver } from './EntitiesResolver.js';
import { EntityFieldsResolver } from './EntityFieldsResolver.js';

export const resolvers = [CatalogueResolver, EntitiesResolver, EntityFieldsResolver];
