import type { CombinedError } from 'urql';

/** Why a request did not do what was asked, in words for a person. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly code: string,
  ) {
    super(message);
  }

  static unreachable() {
    return new Failure(
      'Meander did not answer. Check your connection, and that it is running.',
      'UNREACHABLE',
    );
  }

  static ofRequest({ graphQLErrors: [first] }: CombinedError) {
    return first ? new Failure(first.message, String(first.extensions.code)) : Failure.unreachable();
  }

  /** Of a refusal outside GraphQL. Without Meander's body, something else answered, or nothing did. */
  static ofBody(body?: { errors?: { message: string; extensions: { code: string } }[] } | null) {
    const first = body?.errors?.[0];
    return first ? new Failure(first.message, first.extensions.code) : Failure.unreachable();
  }

  /** A mistake within a list says where: `["input", "factors", "0", "weight"]` is "Factors, row 1". */
  static ofInput({ message, code, field }: { message: string; code: string; field: string[] | null }) {
    const row = field?.findIndex((step) => /^\d+$/.test(step)) ?? -1;
    if (!field || row < 1) return new Failure(message, code);
    const list = field[row - 1].replace(/^./, (letter) => letter.toUpperCase());
    return new Failure(`${list}, row ${Number(field[row]) + 1}: ${message}`, code);
  }
}
