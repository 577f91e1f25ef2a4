import postgres from 'postgres';
import type { ConnectionOptions } from './connectionOptions.js';
import { Sockets } from './Sockets.js';

const BEAT_MILLISECONDS = 500;
/** Counted in beats, not by the clock, so that a busy event loop is not taken for a silent database. */
const SILENT_BEATS = 10;

/**
 * A broken network or a frozen server sends no error, so queries would wait until TCP gives up, many minutes later.
 * This asks on a connection of its own, which no lock or full pool delays, and calls `onSilence` at every beat from
 * the fifth second without an answer. It returns the function that ends it.
 */
export function watchForSilence(
  [url, options]: ConnectionOptions['postgres'],
  onSilence: () => void,
): () => Promise<void> {
  const own = new Sockets();
  const sql = postgres(url, { ...options, max: 1, fetch_types: false, socket: own.connect });
  let [missed, isAsking] = [0, false];
  const timer = setInterval(() => {
    if (++missed > SILENT_BEATS) onSilence();
    if (missed % (SILENT_BEATS + 1) === 0) own.cut();
    if (isAsking) return;
    isAsking = true;
    sql`SELECT`
      .then(
        () => (missed = 0),
        // A refusal is an answer too, and queries fail by themselves.
        ({ code }: { code?: string }) => code === 'ETIMEDOUT' || code === 'CONNECT_TIMEOUT' || (missed = 0),
      )
      .finally(() => (isAsking = false));
  }, BEAT_MILLISECONDS).unref();
  return () => {
    clearInterval(timer);
    return sql.end({ timeout: 0 });
  };
}
