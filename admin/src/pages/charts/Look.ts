/** How the drawing and the lists show an entity, and which one they all follow. */
export interface Look {
  nameOf(key: string): string;
  /** Only for one that stayed. */
  colourOf(key: string): string | undefined;
  chosen: string | null;
  /** Follows it, or stops following it. */
  choose(key: string): void;
}
