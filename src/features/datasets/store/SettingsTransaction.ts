import type { Prisma } from '../../../platform/database/generated/client.js';

/** The transaction in which a dataset's configuration is changed. Features hand it on to stores. */
export type SettingsTransaction = Prisma.TransactionClient;
