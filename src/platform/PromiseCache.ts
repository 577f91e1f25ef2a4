import { LRUCache } from 'lru-cache';

/** The most recently used results of async work. Callers share work in flight, and a failure is not kept. */
export class PromiseCache<Value> {
  private readonly promises: LRUCache<string, Promise<Value>>;

  constructor(max: number) {
    this.promises = new LRUCache({ max });
  }

  /** `compute` starts before this returns. */
  get(key: string, compute: () => Promise<Value>): Promise<Value> {
    let promise = this.promises.get(key);
    if (promise) return promise;
    this.promises.set(key, (promise = compute()));
    promise.catch(() => this.promises.delete(key));
    return promise;
  }
}
