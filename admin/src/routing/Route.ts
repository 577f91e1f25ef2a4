type Params = Record<string, string | string[] | null | undefined>;

/** The console's address, `#/page?name=value`. In the fragment, the keys that it holds reach no server's log. */
export class Route {
  readonly page: string;
  readonly params: URLSearchParams;

  constructor(hash: string) {
    const [, page, search] = /^#?\/?([^?]*)\??(.*)$/s.exec(hash)!;
    this.page = page;
    this.params = new URLSearchParams(search);
  }

  /** The address of a page, in the same dataset unless the parameters name another. */
  href(page: string, params: Params = {}): string {
    const pairs = Object.entries({ dataset: this.params.get('dataset'), ...params }).flatMap(
      ([name, value]) => [value ?? []].flat().map((text) => [name, text]),
    );
    return `#/${page}${pairs.length > 0 ? '?' : ''}${new URLSearchParams(pairs)}`;
  }

  go(page: string, params?: Params) {
    location.assign(this.href(page, params));
  }

  /** Changes this page's parameters, and adds no step to the browser's history. */
  replace(params: Params) {
    location.replace(this.href(this.page, params));
    // The browser's own event comes a moment later, which is too late for a field that is being typed in.
    dispatchEvent(new HashChangeEvent('hashchange'));
  }

  /** The address of this page with some parameters changed. */
  with(changes: Params): string {
    const current = [...this.params.keys()].map((name) => [name, this.params.getAll(name)]);
    return this.href(this.page, { ...Object.fromEntries(current), ...changes });
  }
}
