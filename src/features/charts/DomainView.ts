import { Stamper } from '../../engine/durable/Stamper.js';
import type { LazyColumn } from '../../engine/durable/columnReader.js';
import type { Lists } from '../../engine/graph/Observations.js';
import { type EventTable, NONE } from '../../engine/log/EventTable.js';
import { Memo } from '../../platform/Memo.js';
import { attributeBehind } from '../datasets/attributeBehind.js';
import type { Domain } from '../datasets/Domain.js';
import { rootOf } from '../datasets/rootOf.js';
import type { Dictionary } from '../live/Dictionary.js';
import type { Replica } from '../live/Replica.js';

const views = new WeakMap<Replica, WeakMap<Domain, DomainView>>();

/**
 * What a chart reads of one domain's entities. Each part comes with a stamp that is the same on every replica, and is
 * kept until the catalogue changes.
 */
export class DomainView {
  readonly dictionary: Dictionary;

  private readonly hiddenMemo = new Memo<{ codes: ReadonlySet<number>; stamp: number }>();
  private readonly valuesMemo = new Memo<{ lists: Lists; stamp: number }>();
  private readonly digests: number[] = [];
  private readonly codesByDigest = new Map<number, number>();

  private constructor(
    private readonly replica: Replica,
    private readonly domain: Domain,
  ) {
    this.dictionary = replica.catalogue.dictionaryOf(domain);
  }

  static of(replica: Replica, domain: Domain): DomainView {
    let byDomain = views.get(replica);
    if (!byDomain) views.set(replica, (byDomain = new WeakMap()));
    let view = byDomain.get(domain);
    if (!view) byDomain.set(domain, (view = new DomainView(replica, domain)));
    return view;
  }

  get hidden(): { codes: ReadonlySet<number>; stamp: number } {
    const { domain } = this;
    const { catalogue, events } = this.replica;
    return this.hiddenMemo.get([catalogue.revision, events.snapshot().removals], () => {
      const hasEvents = (code: number): boolean =>
        domain.kind === 'logged' && events.eventCountOf(catalogue.columnOf(domain.id), code) > 0;
      const { details, keys, ids } = this.dictionary;
      const [codes, stamper] = [new Set<number>(), new Stamper()];
      let stamp = 0;
      for (let code = 0; code < details.length; code++) {
        if (!details[code]?.hidden) continue;
        codes.add(code);
        // A replica that loaded after an erasure never had the entity. Here, its events may outlast its key.
        if (keys[code] !== '' || hasEvents(code))
          stamp = Stamper.sum(stamp, stamper.integer(ids[code]).take());
      }
      return { codes, stamp };
    });
  }

  /** How a domain's values follow from its root's. Null if it is its own root. */
  get values(): { lists: Lists; stamp: number } | null {
    const { domain } = this;
    if (!('source' in domain)) return null;
    const { catalogue } = this.replica;
    const roots = catalogue.dictionaryOf(rootOf(domain));
    const readsAttribute = attributeBehind(domain) !== null;
    return this.valuesMemo.get([readsAttribute && catalogue.revision, roots.size], () => {
      const [lists, stamper] = [catalogue.listsOf(domain), new Stamper()];
      let stamp = 0;
      for (let root = 0; readsAttribute && root < roots.size; root++) {
        for (let at = lists.starts[root]; at < lists.starts[root + 1]; at++)
          stamp = Stamper.sum(
            stamp,
            stamper.integer(roots.ids[root]).number(this.idOf(lists.values[at])).take(),
          );
      }
      return { lists, stamp };
    });
  }

  columnIn(table: EventTable): LazyColumn {
    const root = rootOf(this.domain);
    const codes = root.kind === 'time' ? root.name : table.codes[this.replica.catalogue.columnOf(root.id)];
    return { codes, lists: this.values?.lists };
  }

  /** What stands for an entity in the database: its id, or in a computed domain a salted digest of its key. */
  idOf(code: number): number {
    if (this.domain.kind === 'logged') return this.dictionary.ids[code];
    this.digestNewKeys();
    return this.digests[code];
  }

  codeOf(id: number): number {
    if (this.domain.kind === 'logged') return this.replica.catalogue.places.codeOf(id);
    this.digestNewKeys();
    return this.codesByDigest.get(id) ?? NONE;
  }

  private digestNewKeys(): void {
    const { digests, dictionary } = this;
    const salt = this.replica.configuration.dataset.erasureSalt;
    for (let code = digests.length; code < dictionary.size; code++) {
      digests.push(new Stamper().text(salt).text(dictionary.keys[code]).take());
      this.codesByDigest.set(digests[code], code);
    }
  }
}
