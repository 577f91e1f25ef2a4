import { AuditResolver } from './AuditResolver.js';

export const resolvers = [AuditResolver];
