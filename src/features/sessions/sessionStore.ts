import type { Database } from '../../platform/database/Database.js';

interface StoredSession {
  keyId: number | null;
}

/** Times are the database's, so that servers whose clocks differ agree. */
export const sessionStore = {
  async insert(
    { sql }: Database,
    session: StoredSession & { digest: string; isLink: boolean; minutes: number },
  ): Promise<void> {
    const { digest, keyId, isLink, minutes } = session;
    await sql`
      WITH expired AS (DELETE FROM session WHERE expires_at <= now())
      INSERT INTO session (digest, key_id, is_link, expires_at)
      VALUES (${digest}, ${keyId}, ${isLink}, now() + make_interval(mins => ${minutes}))`;
  },

  async find({ sql }: Database, digests: string[]): Promise<StoredSession | undefined> {
    const [session] = await sql<StoredSession[]>`
      SELECT key_id AS "keyId" FROM session WHERE digest IN ${sql(digests)} AND NOT is_link AND expires_at > now()`;
    return session;
  },

  /** Each of `names` is the digests of one token, joined by commas. */
  async validAmong({ sql }: Database, names: string[]): Promise<string[]> {
    const rows = await sql<{ digests: string }[]>`
      SELECT digests FROM unnest(${names}::text[]) AS digests
      JOIN session ON session.digest = ANY(string_to_array(digests, ',')) LEFT JOIN api_key ON api_key.id = key_id
      WHERE session.expires_at > now() AND revoked_at IS NULL`;
    return rows.map((row) => row.digests);
  },

  /** Of several callers, one gets the link. */
  async takeLink({ sql }: Database, digests: string[]): Promise<StoredSession | undefined> {
    const [link] = await sql<StoredSession[]>`
      DELETE FROM session WHERE digest IN ${sql(digests)} AND is_link AND expires_at > now()
      RETURNING key_id AS "keyId"`;
    return link;
  },

  async delete({ sql }: Database, digests: string[]): Promise<void> {
    await sql`DELETE FROM session WHERE digest IN ${sql(digests)}`;
  },

  /** The same for all servers of one database, and different for any other, even a copy beside it. */
  async installationId({ sql }: Database): Promise<string> {
    const [{ id }] = await sql<{ id: string }[]>`
      SELECT id || current_database() AS id FROM _prisma_migrations ORDER BY migration_name LIMIT 1`;
    return id;
  },
};
