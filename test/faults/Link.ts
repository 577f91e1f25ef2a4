import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import type { TestDatabase } from '../support/createTestDatabase.js';

/** A network between a server and its test database, which a test can break. */
export class Link {
  dropsNotifications = false;
  droppedNotifications = 0;
  /** Goes down as soon as it has passed on the news of the commit of a transaction that holds this text. */
  failsAfter: string | null = null;
  url = '';

  private port = 0;
  private isSilent = false;
  private readonly sockets = new Set<Socket>();
  /** These never speak again, nor close, like those to a machine that has vanished. */
  private readonly dead = new WeakSet<Socket>();
  private readonly listener = createServer((client) => this.accept(client));

  constructor(private readonly database: TestDatabase) {}

  async up() {
    this.isSilent = false;
    if (!this.listener.listening)
      await once(this.listener.listen(this.port, '127.0.0.1').unref(), 'listening');
    this.port = (this.listener.address() as AddressInfo).port;
    this.url = `postgresql://meander@127.0.0.1:${this.port}/${this.database.name}`;
    return this;
  }

  /** Closes every connection, and refuses new ones. */
  down() {
    this.listener.close();
    for (const socket of this.sockets) socket.destroySoon();
  }

  silence() {
    this.isSilent = true;
    for (const socket of this.sockets) this.dead.add(socket);
  }

  private accept(client: Socket) {
    const folder = new URL(this.database.url).searchParams.get('host');
    const server = connect(`${folder}/.s.PGSQL.5432`);
    for (const [socket, other] of [
      [client, server],
      [server, client],
    ]) {
      this.sockets.add(socket.unref().setNoDelay());
      if (this.isSilent) this.dead.add(socket);
      socket.on('error', () => {}).on('close', () => (this.sockets.delete(socket), other.destroySoon()));
    }
    let [rest, isWriting] = [Buffer.alloc(0), false];
    client.on('data', (bytes) => {
      isWriting ||= this.failsAfter !== null && bytes.includes(this.failsAfter);
      if (!this.dead.has(client)) server.write(bytes);
    });
    server.on('data', (bytes) => {
      if (this.dead.has(server)) return;
      // A message is a letter, and then its length.
      for (rest = Buffer.concat([rest, bytes]); rest.length >= 5 && rest.length > rest.readInt32BE(1);) {
        const message = rest.subarray(0, 1 + rest.readInt32BE(1));
        rest = rest.subarray(message.length);
        if (this.dropsNotifications && message.toString('latin1', 0, 1) === 'A') this.droppedNotifications++;
        else client.write(message);
        if (isWriting && message.toString('latin1') === 'Z\0\0\0\x05I') {
          this.failsAfter = null;
          return this.down();
        }
      }
    });
  }
}
