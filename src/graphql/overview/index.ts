import { FactorSizesResolver } from './FactorSizesResolver.js';
import { OverviewResolver } from './OverviewResolver.js';

export const resolvers = [OverviewResolver, FactorSizesResolver];
