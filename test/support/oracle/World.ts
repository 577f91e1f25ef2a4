export interface PlainEvent {
  /** By logged domain. */
  keys: Record<string, string>;
  id?: string;
  time?: string;
  weight?: number;
  type?: string;
}

export interface Derivation {
  source: string;
  ranges?: { name: string; from?: number; to?: number }[];
  groups?: { name: string; keys: string[] }[];
}

type Attributes = Record<string, string | number | string[] | null>;

/** A dataset as plain data, with the roles `user` and `item`. It shares no code with the product. */
export class World {
  events: PlainEvent[] = [];
  readonly catalogue = new Map<string, Map<string, Attributes>>();
  readonly types = new Map<string, { weight?: number; effect?: string }>();
  readonly derived = new Map<string, Derivation>();

  constructor(readonly timeZone = 'UTC') {}

  entitiesOf(domain: string): Map<string, Attributes> {
    if (!this.catalogue.has(domain)) this.catalogue.set(domain, new Map());
    return this.catalogue.get(domain)!;
  }

  weightOf({ weight = 1, type }: PlainEvent): number {
    const { weight: typeWeight = 1, effect = 'COUNT' } = this.types.get(type!) ?? {};
    return effect === 'COUNT' ? weight * typeWeight : 0;
  }

  /** Whether an event or the catalogue has this entity now. */
  has(domain: string, key: string): boolean {
    const listed = [...this.catalogue].flatMap(([owner, entities]) =>
      [...entities.keys()].map((each) => ({ keys: { [owner]: each } })),
    );
    return [...this.events, ...listed].some((event) => this.valuesOf(domain, event).includes(key));
  }

  /** The domain that a derived or an attribute domain is computed from. */
  sourceOf(domain: string): string | null {
    return this.derived.get(domain)?.source ?? (domain.includes('.') ? domain.split('.')[0] : null);
  }

  isAttributeOf(domain: string, owner: string): boolean {
    return (this.derived.get(domain)?.source ?? domain).startsWith(`${owner}.`);
  }

  /** The keys of a computed domain that one key of its source implies. */
  implied(domain: string, key: string): string[] {
    const { ranges, groups } = this.derived.get(domain) ?? {};
    if (groups) return groups.filter(({ keys }) => keys.includes(key)).map(({ name }) => name);
    if (ranges) {
      return ranges
        .filter(({ from = -Infinity, to = Infinity }) => Number(key) >= from && Number(key) < to)
        .map(({ name }) => name);
    }
    const [owner, attribute] = domain.split('.');
    return [this.entitiesOf(owner).get(key)?.[attribute] ?? []].flat().map(String);
  }

  valuesOf(domain: string, event: PlainEvent): string[] {
    if (Object.hasOwn(event.keys, domain)) return [event.keys[domain]];
    const source = this.sourceOf(domain);
    if (source) return [...new Set(this.valuesOf(source, event).flatMap((key) => this.implied(domain, key)))];
    return event.time && timeDomains.includes(domain) ? [this.timePartsOf(event.time)[domain]] : [];
  }

  private timePartsOf(time: string): Record<string, string> {
    const parts = formatIn(this.timeZone).formatToParts(new Date(time));
    const { weekday, year, ...numbers } = Object.fromEntries(parts.map(({ type, value }) => [type, value]));
    const [hour, month] = [Number(numbers.hour), Number(numbers.month)];
    return {
      hour: String(hour),
      daypart: hour < 6 ? 'night' : hour < 12 ? 'morning' : hour < 18 ? 'afternoon' : 'evening',
      dow: weekday.toLowerCase(),
      weekend: String(weekday === 'Sat' || weekday === 'Sun'),
      month: String(month),
      quarter: String(Math.ceil(month / 3)),
      half: month <= 6 ? '1' : '2',
      season: month === 12 || month < 3 ? 'winter' : month < 6 ? 'spring' : month < 9 ? 'summer' : 'autumn',
      year,
    };
  }
}

export const timeDomains = 'hour daypart dow weekend month quarter half season year'.split(' ');

const formats: Record<string, Intl.DateTimeFormat> = {};
const formatIn = (timeZone: string) =>
  (formats[timeZone] ??= new Intl.DateTimeFormat('en-US', {
    timeZone,
    weekday: 'short',
    year: 'numeric',
    month: 'numeric',
    hour: 'numeric',
    hourCycle: 'h23',
  }));
