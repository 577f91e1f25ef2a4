/** One period's top k, best first. */
export interface Chart {
  codes: number[];
  scores: number[];
}
