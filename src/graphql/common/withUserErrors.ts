import { type ErrorCode, MeanderError } from '../../platform/errors/MeanderError.js';
import type { Payload } from './Payload.js';

/** Other input would not mend these, so they stay errors of the request. */
const requestErrorCodes: ErrorCode[] = ['UNAUTHENTICATED', 'FORBIDDEN', 'OVERLOADED', 'UNAVAILABLE'];

/** Runs a mutation and makes its payload. After a mistake in the input, `count` is 0 and other fields are null. */
export async function withUserErrors<Fields extends object>(
  mutate: () => Promise<Fields>,
): Promise<Fields & Payload> {
  try {
    return { ...(await mutate()), userErrors: [] };
  } catch (error) {
    if (!(error instanceof MeanderError) || requestErrorCodes.includes(error.code)) throw error;
    const { code, message, field } = error;
    const refusal: Payload & { count: number } = {
      count: 0,
      userErrors: [{ code, message, field: field?.map(String) ?? null }],
    };
    return refusal as Payload as Fields & Payload;
  }
}
