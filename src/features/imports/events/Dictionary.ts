import { MeanderError } from '../../../platform/errors/MeanderError.js';
import { detached } from '../cells/detached.js';

/** Numbers the distinct values of a column from 0, so that each is checked, held and looked up once. */
export class Dictionary {
  readonly values: string[] = [];
  private readonly codes = new Map<string, number>();

  /** It puts itself in `grown` whenever it gains a value. */
  constructor(
    private readonly check: (value: string) => void,
    private readonly capacity: number,
    private readonly grown: Dictionary[],
  ) {}

  readonly codeOf = (value: string): number => {
    const known = this.codes.get(value);
    if (known !== undefined) return known;
    this.check(value);
    if (this.values.length === this.capacity) {
      const most = this.capacity.toLocaleString('en');
      throw new MeanderError('LIMIT_EXCEEDED', `This column may hold at most ${most} different values.`);
    }
    const kept = detached(value);
    this.codes.set(kept, this.values.length);
    this.grown.push(this);
    return this.values.push(kept) - 1;
  };

  dropLast(): void {
    this.codes.delete(this.values.pop()!);
  }
}
