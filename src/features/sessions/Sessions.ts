import { createHmac, randomBytes } from 'node:crypto';
import type { Database } from '../../platform/database/Database.js';
import { MeanderError } from '../../platform/errors/MeanderError.js';
import type { Caller } from '../keys/Caller.js';
import { callerOf } from '../keys/callerOf.js';
import { digestOf } from '../keys/digestOf.js';
import { keyStore } from '../keys/keyStore.js';
import { KnownCallers } from '../keys/KnownCallers.js';
import { operator } from '../keys/operator.js';
import { lifetimes } from './lifetimes.js';
import { sessionStore } from './sessionStore.js';

/**
 * Random tokens that stand for a key for a while. Only a token's digest is stored. The operator's is keyed with
 * `MEANDER_ADMIN_KEY`, so that it matches nothing once that changes, and the database tells nothing about that key.
 */
export class Sessions {
  private name?: string;
  private readonly known: KnownCallers;

  constructor(
    private readonly db: Database,
    private readonly adminKey: string | undefined,
    graceMilliseconds: number,
  ) {
    this.known = new KnownCallers(graceMilliseconds, (names) => sessionStore.validAmong(db, names));
  }

  /** Browsers share cookies between the ports of a host, so each installation names its own. */
  async cookieName(): Promise<string> {
    return (this.name ??= `meander_${digestOf(await sessionStore.installationId(this.db)).slice(0, 12)}`);
  }

  begin({ keyId }: Caller): Promise<string> {
    return this.issue(keyId, false);
  }

  /** A token that signs in once as an admin. Null if no key could. */
  async createLink(): Promise<string | null> {
    if (this.adminKey) return this.issue(null, true);
    const key = await keyStore.findFullAdmin(this.db);
    return key && this.issue(key.id, true);
  }

  async redeemLink(token: string): Promise<Caller> {
    const link = await sessionStore.takeLink(this.db, this.digestsOf(token));
    return admit(await this.holderOf(link), 'This link has been used or has expired. Sign in with a key.');
  }

  async authenticate(token: string): Promise<Caller> {
    const digests = this.digestsOf(token);
    const caller = await this.known.find(digests.join(), async () =>
      this.holderOf(await sessionStore.find(this.db, digests)),
    );
    return admit(caller, 'The session has ended. Sign in again.');
  }

  end(token: string): Promise<void> {
    return sessionStore.delete(this.db, this.digestsOf(token)).finally(() => this.known.forget());
  }

  /** See {@link KnownCallers.recheck}. */
  recheck(): Promise<void> {
    return this.known.recheck();
  }

  private async issue(keyId: number | null, isLink: boolean): Promise<string> {
    const token = randomBytes(32).toString('hex');
    const [plain, keyed] = this.digestsOf(token);
    const minutes = isLink ? lifetimes.linkMinutes : lifetimes.sessionMinutes;
    await sessionStore.insert(this.db, { digest: keyId === null ? keyed : plain, keyId, isLink, minutes });
    return token;
  }

  private digestsOf(token: string): string[] {
    const { adminKey } = this;
    return [
      digestOf(token),
      ...(adminKey ? [createHmac('sha256', adminKey).update(token).digest('hex')] : []),
    ];
  }

  private async holderOf(session: { keyId: number | null } | undefined): Promise<Caller | null> {
    if (session?.keyId === null) return operator;
    const key = session && (await keyStore.find(this.db, session.keyId));
    return key && !key.revokedAt ? callerOf(key) : null;
  }
}

function admit(caller: Caller | null, refusal: string): Caller {
  if (caller && !(caller.expiresAt && caller.expiresAt <= new Date())) return caller;
  throw new MeanderError('UNAUTHENTICATED', refusal);
}
