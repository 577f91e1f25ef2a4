import { messageOf } from './messageOf.js';
import { withoutSecrets } from './withoutSecrets.js';

/** The classes of PostgreSQL's errors that are about connections, resources and tables, and so quote no row. */
const namesNoValue = /^(08|25|28|3D|3F|40|42|53|55|57|58)/;
const maxCauses = 3;

interface Failure extends Error {
  code?: string;
  /** Set by PostgreSQL. */
  severity?: string;
  table_name?: string;
  constraint_name?: string;
  meta?: { driverAdapterError?: Failure };
  originalCode?: string;
  originalMessage?: string;
}

/**
 * What a log may hold of an error: its kind, its place in the code, and its message without the values. Errors carry
 * much else, such as PostgreSQL's `detail`, a query's parameters or a URL with its password, so nothing else is copied.
 */
export function loggedError(thrown: unknown, depth = 0): object {
  const error = Object(thrown) as Failure;
  const { name, code, originalCode, stack = '', message = '' } = error;
  const cause = error.meta?.driverAdapterError?.cause ?? error.cause;
  const frames = stack.slice(stack.indexOf(message) + message.length).match(/(?<=^ {4})at .*/gm);
  return {
    type: name,
    code: originalCode ?? code,
    message: safeMessage(error),
    table: error.table_name,
    constraint: error.constraint_name,
    stack: frames ?? undefined,
    cause: cause != null && depth < maxCauses ? loggedError(cause, depth + 1) : undefined,
  };
}

function safeMessage(error: Failure): string | undefined {
  const { name, severity, code, originalCode, originalMessage } = error;
  const state = originalCode ?? (severity && code);
  if (state) return namesNoValue.test(state) ? (originalMessage ?? error.message) : undefined;
  // Prisma prints the call that failed, with its arguments, and repeats PostgreSQL's message.
  if (/^(Prisma|DriverAdapter)/.test(name)) return undefined;
  return withoutSecrets(messageOf(error));
}
