import { z } from 'zod';
import { MeanderError } from '../../../platform/errors/MeanderError.js';
import { limits } from '../../../platform/limits.js';
import type { Source } from '../formats/Records.js';
import { splitLines } from '../formats/splitLines.js';
import { readText } from '../reading/readText.js';
import { refusal } from '../refusal.js';

const head = z.object({
  meanderDataset: z.literal(1),
  salt: z.string().regex(/^[\da-f]{8}(-[\da-f]{4}){2}$/),
  configuration: z.unknown(),
});
const entity = z.object({
  domain: z.string(),
  key: z.string(),
  label: z.string().optional(),
  attributes: z.unknown().optional(),
  listed: z.boolean().default(false),
  hidden: z.boolean().default(false),
  delisted: z.boolean().default(false),
  mergedInto: z.string().optional(),
});
const erasure = z.object({ erased: z.guid(), at: z.int().min(0).max(8.64e15).nullable() });
const text = z.string().nullable();
const event = z.tuple([z.array(text), z.int().nullable(), z.number(), text, z.number().nullable(), text]);

export type ArchivedEntity = z.infer<typeof entity>;
export type ArchivedErasure = z.infer<typeof erasure>;
export type ArchivedEvent = z.infer<typeof event>;

/** Reads what `exportDataset` wrote. Each part takes a pass of its own. */
export function readArchive(source: Source): {
  head(): Promise<z.infer<typeof head>>;
  erasures(): AsyncGenerator<ArchivedErasure[]>;
  entities<T>(convert: (entity: ArchivedEntity) => T): AsyncGenerator<T[]>;
  events<T>(
    convert: (event: ArchivedEvent, line: number) => T,
    onProgress: (share: number) => void,
  ): AsyncGenerator<T[]>;
} {
  const lines = (onProgress?: (share: number) => void): ReturnType<typeof splitLines> =>
    splitLines(readText(source, onProgress), limits.bodyBytes);
  const isEvent = ({ text }: { text: string }): boolean => text[0] === '[';
  const isEntity = ({ text }: { text: string }): boolean => text.startsWith('{"domain"');
  const isErasure = ({ text }: { text: string }): boolean => text.startsWith('{"erased"');
  return {
    async head() {
      for await (const [first] of lines()) {
        if (first?.text.startsWith('{"meanderDataset"')) return atLine(first, head, (value) => value);
        if (first) break;
      }
      throw refusal('This is not a file that `meander export dataset` wrote. `meander import` reads logs.');
    },
    async *entities(convert) {
      for await (const batch of lines()) {
        yield batch.filter(isEntity).map((line) => atLine(line, entity, convert));
        if (batch.some(isEvent)) return;
      }
    },
    async *erasures() {
      for await (const batch of lines()) {
        yield batch.filter(isErasure).map((line) => atLine(line, erasure, (value) => value));
        if (batch.some(isEvent)) return;
      }
    },
    async *events(convert, onProgress) {
      const found = { entityCount: 0, eventCount: 0, erasureCount: 0 };
      let last = '';
      for await (const batch of lines(onProgress)) {
        const events = batch.filter(isEvent);
        found.entityCount += batch.filter(isEntity).length;
        found.eventCount += events.length;
        found.erasureCount += batch.filter(isErasure).length;
        last = batch.at(-1)?.text ?? last;
        yield events.map((line) => atLine(line, event, convert));
      }
      if (last.trim() !== JSON.stringify(found))
        throw refusal('The file is cut short, or lines are missing from it.');
    },
  };
}

function atLine<Value, T>(
  { line, text }: { line: number; text: string },
  shape: z.ZodType<Value>,
  convert: (value: Value, line: number) => T,
): T {
  try {
    return convert(shape.parse(JSON.parse(text)), line);
  } catch (error) {
    if (error instanceof MeanderError) throw refusal(`Line ${line}: ${error.message}`);
    if (error instanceof SyntaxError || error instanceof z.ZodError)
      throw refusal(`Line ${line} is damaged or cut short.`);
    throw error;
  }
}
