/** The text of anything thrown. A failed connection to a host with several addresses has it only in its parts. */
export function messageOf(error: unknown): string {
  const { message, errors } = Object(error) as Partial<AggregateError>;
  return message || errors?.map(messageOf).join('; ') || String(error);
}
