const network = 'ECONNREFUSED|ECONNRESET|EPIPE|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|EHOSTUNREACH|ENETUNREACH';
const postgresClient = 'CONNECT_TIMEOUT|CONNECTION_(CLOSED|DESTROYED|ENDED)';
const prisma = 'P1001|P1002|P1008|P1017|P2024|P2037';
/** A broken connection, a shutdown or recovery, a full disk, too many connections, and a standby. */
const sqlStates = '0800\\d|57P0[1-3]|53100|53300|25006';
const codes = new RegExp(`^(${[network, postgresClient, prisma, sqlStates].join('|')})$`);
/** `pg` gives these no code. A Unix socket that is gone has the code of any missing file. */
const messages =
  /^(Connection terminated|Client has encountered a connection error|timeout (expired|exceeded when trying to connect)|connect ENOENT)/;

interface Failure {
  code?: unknown;
  message?: unknown;
  /** Where Prisma keeps PostgreSQL's own code. */
  meta?: { driverAdapterError?: unknown };
  cause?: { originalCode?: string; kind?: string };
  clientVersion?: string;
}

/** Whether either client failed because the database is away, so that the same request may work later. */
export function isOutage(error: unknown): boolean {
  const { code, message, meta, cause, clientVersion } = Object(error) as Failure;
  return (
    codes.test(String(cause?.originalCode ?? code)) ||
    messages.test(String(message)) ||
    (clientVersion !== undefined && code === 'ENOENT') ||
    ['DatabaseNotReachable', 'ConnectionClosed', 'SocketTimeout'].includes(cause?.kind ?? '') ||
    (meta?.driverAdapterError !== undefined && isOutage(meta.driverAdapterError))
  );
}
