/** A dataset's configuration. All domain names are in lower case. */
export interface Dataset {
  id: number;
  name: string;
  timeZone: string;
  erasureSalt: string;
  userDomain: string | null;
  itemDomain: string | null;
  loggedDomains: LoggedDomain[];
  derivedDomains: DerivedDomain[];
  eventTypes: EventType[];
}

export interface LoggedDomain {
  id: number;
  name: string;
  attributes: Attribute[];
}

export interface Attribute {
  /** As it is spelled in entities' attributes. Look-ups ignore letter case. */
  name: string;
  kind: 'TEXT' | 'NUMBER' | 'LIST';
  public: boolean;
}

export interface DerivedDomain {
  name: string;
  derivation: Derivation;
}

/** `source` is a logged, time or attribute domain. A value in no range or group leaves the domain empty. */
export type Derivation =
  | { kind: 'ranges'; source: string; ranges: NamedRange[] }
  | { kind: 'groups'; source: string; groups: ValueGroup[] };

/** From `from` up to but not including `to`. Null is open. */
export interface NamedRange {
  name: string;
  from: number | null;
  to: number | null;
}

export interface ValueGroup {
  name: string;
  keys: string[];
}

export interface EventType {
  id: number;
  name: string;
  /** Multiplies the weight of each event whose effect is COUNT. */
  weight: number;
  effect: 'COUNT' | 'SEEN_ONLY' | 'NEVER_AGAIN';
}
