/** One voter's ranking of some of the candidates. Those that it leaves out rank below all of these. */
export interface Order {
  candidates: Int32Array;
  /** From 1, one for each of `candidates`. Tied candidates have the mean of their ranks. */
  ranks: ArrayLike<number>;
  weight: number;
}
