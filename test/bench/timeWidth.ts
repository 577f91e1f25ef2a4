import type { Client } from '../support/Client.js';
import type { Bench } from './Bench.js';
import type { Subject } from './Subject.js';
import { timeCommands } from './timeCommands.js';
import { timeLookUps } from './timeLookUps.js';
import { timeRankings } from './timeRankings.js';

/** Times each feature through each interface. It erases a few users. */
export async function timeWidth(bench: Bench, client: Client, subject: Subject) {
  for (const time of [timeRankings, timeLookUps, timeCommands]) await time(bench, client, subject);
}
