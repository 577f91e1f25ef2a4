export type Variables = Record<string, unknown>;

/** A number that may depend on a request's variables. What does not is worked out once per query. */
export type Amount = number | ((variables: Variables) => number);

export const Amount = {
  at: (amount: Amount, variables: Variables): number =>
    typeof amount === 'number' ? amount : amount(variables),

  combine(a: Amount, b: Amount, operation: (a: number, b: number) => number): Amount {
    if (typeof a === 'number' && typeof b === 'number') return operation(a, b);
    return (variables) => operation(Amount.at(a, variables), Amount.at(b, variables));
  },

  times: (a: Amount, b: Amount): Amount => Amount.combine(a, b, (x, y) => x * y),

  sum: (amounts: Amount[]): Amount =>
    amounts
      .toSorted((a, b) => Number(typeof b === 'number') - Number(typeof a === 'number'))
      .reduce((total, amount) => Amount.combine(total, amount, (x, y) => x + y), 0),
};
