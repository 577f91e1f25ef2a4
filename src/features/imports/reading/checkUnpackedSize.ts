import { MeanderError } from '../../../platform/errors/MeanderError.js';
import { limits } from '../../../platform/limits.js';

const megabytes = (bytes: number): string => `${(bytes / 2 ** 20).toLocaleString('en')} MB`;

/** `unpacked` bytes came of `packed` ones. No real log shrinks by the ratio, so a bomb is refused at its start. */
export function checkUnpackedSize(unpacked: number, packed: number, most: number = limits.fileBytes): void {
  if (unpacked > most) {
    const message = `This kind of file holds at most ${megabytes(most)} when unpacked. Split it.`;
    throw new MeanderError('LIMIT_EXCEEDED', message);
  }
  if (unpacked > limits.unpackAllowance + limits.unpackRatio * packed) {
    const rule = `Past ${megabytes(limits.unpackAllowance)}, a file may unpack to at most ${limits.unpackRatio} times its size.`;
    throw new MeanderError('LIMIT_EXCEEDED', `${rule} If this one is sound, import it as plain CSV.`);
  }
}
