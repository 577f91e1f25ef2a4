import type { EventFact } from '../changes/Change.js';
import { fingerprintOfContent } from '../events/fingerprintOfContent.js';
import { fingerprintOfId } from '../events/fingerprintOfId.js';
import type { StagedEvent } from './store/encodeStagedEvents.js';

export function toStagedEvent(line: number, id: string | null, fact: EventFact): StagedEvent {
  return { line, fingerprint: id === null ? fingerprintOfContent(fact) : fingerprintOfId(id), id, fact };
}
