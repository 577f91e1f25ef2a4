/** Prisma gives up on a transaction after 5 seconds, and one may wait longer behind an import or an erasure. */
export const patiently = { maxWait: 60_000, timeout: 3_600_000 };
