import type { InputFile } from './InputFile.js';

export async function isGzipped({ handle }: InputFile): Promise<boolean> {
  const { buffer } = await handle.read(Buffer.alloc(2), 0, 2, 0);
  return buffer.readUInt16BE() === 0x1f8b;
}
