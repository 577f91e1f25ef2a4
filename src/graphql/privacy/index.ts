import { PrivacyResolver } from './PrivacyResolver.js';

export const resolvers = [PrivacyResolver];
