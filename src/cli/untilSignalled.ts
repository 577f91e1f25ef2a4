/** Resolves at SIGINT or SIGTERM. The handlers stay, because npm passes on a Ctrl-C that the terminal has already sent. */
export function untilSignalled(): Promise<unknown> {
  return new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
}
