import type { EntityRef } from './EntityRef.js';

export type AttributeValue = string | number | string[];
export type Attributes = Record<string, AttributeValue>;

export interface Entity extends EntityRef {
  label: string | null;
  attributes: Attributes;
  /** By a person, or by a catalogue import that no longer lists it. */
  hidden: boolean;
}
