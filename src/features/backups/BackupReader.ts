import { createHash } from 'node:crypto';
import { z } from 'zod';
import { refusal } from '../imports/refusal.js';

const head = z.object({
  migrations: z.array(z.string()),
  tables: z.array(z.object({ table: z.string(), columns: z.array(z.string()) })),
  sequences: z.record(z.string(), z.int()),
});
const damaged = 'The file is cut short or damaged. Nothing was restored.';

/** Reads what `exportDatabase` wrote, in its order: the head, each table's rows, and the end. */
export class BackupReader {
  private readonly hash = createHash('sha256');
  private lines: string[] = [];

  constructor(private readonly batches: AsyncIterator<{ text: string }[]>) {}

  async head(): Promise<z.infer<typeof head>> {
    const text = await this.take();
    if (!text.startsWith('{"meanderDatabase":1,')) {
      throw refusal(
        'This is not a file that `meander export database` wrote. A single dataset needs --dataset.',
      );
    }
    try {
      return head.parse(JSON.parse(text));
    } catch {
      throw refusal(damaged);
    }
  }

  async *rows(): AsyncGenerator<string> {
    for (let end = -1; end < 0;) {
      await this.fill();
      end = this.lines.indexOf('\\.');
      if (end !== 0) yield this.consume(end < 0 ? this.lines.length : end);
    }
    this.consume(1);
  }

  async end(): Promise<void> {
    const digest = this.hash.copy().digest('hex');
    if ((await this.take()) !== `${digest}\n`) throw refusal(damaged);
  }

  private async take(): Promise<string> {
    await this.fill();
    return this.consume(1);
  }

  private consume(count: number): string {
    const text = `${this.lines.splice(0, count).join('\n')}\n`;
    this.hash.update(text);
    return text;
  }

  private async fill(): Promise<void> {
    while (this.lines.length === 0) {
      const batch = await this.batches.next();
      if (batch.done) throw refusal(damaged);
      this.lines = batch.value.map(({ text }) => text);
    }
  }
}
