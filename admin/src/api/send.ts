import { Failure } from './Failure';

/** A request outside GraphQL. It throws a `Failure` unless it succeeds. */
export async function send(path: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(path, init).catch(() => null);
  if (response?.ok) return response;
  throw Failure.ofBody(await response?.json().catch(() => null));
}
