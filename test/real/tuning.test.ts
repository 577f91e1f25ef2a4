import { dirname } from 'node:path';
import { expect, test } from '@jest/globals';
import { measureLog } from '../accuracy/measureLog.js';
import { createTestDatabase } from '../support/createTestDatabase.js';
import { scratchFiles } from '../support/scratchFiles.js';

const folder = dirname(scratchFiles()(''));

// `npm run accuracy` measures the other logs too.
test('tuning from {user} reaches its target on new retail items', async () => {
  const database = await createTestDatabase();
  try {
    const { evaluatedEvents, rows } = await measureLog('retail-new', database, folder, false);
    const [tuned, starter] = rows.map(({ accuracy }) => accuracy.hitRates[0].value);
    expect(evaluatedEvents).toBe(35_992);
    expect(tuned).toBeGreaterThanOrEqual(0.066);
    // That of trending, the best of the standard methods.
    expect(starter).toBeGreaterThan(0.0441);
  } finally {
    await database.drop();
  }
});
