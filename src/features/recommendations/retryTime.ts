const RETRY_MILLISECONDS = 5000;

/** When to repeat a build that has just failed, so that it is not tried at every query. */
export function retryTime(startedAt: number): number {
  const now = performance.now();
  return now + Math.max(RETRY_MILLISECONDS, 10 * (now - startedAt));
}
