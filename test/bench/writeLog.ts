import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import type { generateLog } from '../support/generateLog.js';

export async function writeLog(path: string, { user, item, time }: ReturnType<typeof generateLog>) {
  function* chunks() {
    yield 'user,item,time\n';
    for (let start = 0; start < user.length; start += 10_000) {
      const rows = Array.from(user.subarray(start, start + 10_000), (code, index) => {
        return `u${code},i${item[start + index]},${new Date(time[start + index]).toISOString()}\n`;
      });
      yield rows.join('');
    }
  }
  await pipeline(chunks, createWriteStream(path));
}
