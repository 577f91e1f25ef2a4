import type { InputFile } from './InputFile.js';

const pieceSize = 2 ** 16;

/** A file's bytes as they are on disk. Unlike a stream, it leaves the file open when the reader stops early. */
export async function* readStored(
  { handle, size }: InputFile,
  start = 0,
  end = size,
): AsyncGenerator<Buffer> {
  for (let position = start; position < end;) {
    const length = Math.min(pieceSize, end - position);
    const { buffer, bytesRead } = await handle.read(Buffer.allocUnsafe(length), 0, length, position);
    if (bytesRead === 0) return;
    position += bytesRead;
    yield buffer.subarray(0, bytesRead);
  }
}
