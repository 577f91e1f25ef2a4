import type { SplitSummary } from '../features/evaluations/Holdout.js';
import { counted } from './counted.js';

export function describeSplit({ kind, cut, trainingEvents, testEvents }: SplitSummary): string {
  const how = { TIME: `from ${cut} on`, RANDOM: 'drawn at random', DATASET: 'from the test dataset' }[kind];
  return `Trained on ${counted(trainingEvents, 'event')}, and held out ${counted(testEvents, 'event')} ${how}.`;
}
