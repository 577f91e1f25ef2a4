import { once } from 'node:events';
import { Socket } from 'node:net';

/** The connections of both clients, so that they can be cut when the database falls silent. */
export class Sockets {
  private readonly open = new Set<Socket>();

  /** For `pg`, which connects it. */
  readonly create = (): Socket => {
    const socket = new Socket();
    this.open.add(socket);
    return socket.once('close', () => this.open.delete(socket));
  };

  /** For `postgres`. */
  readonly connect = async (
    { path }: { path: string | false },
    host: string,
    port: number,
  ): Promise<Socket> => {
    const socket = this.create();
    await once(socket.connect(path ? { path } : { host, port }), 'connect');
    return socket.setNoDelay(true);
  };

  /** Fails every query under way. The clients connect again for the next ones. */
  cut(): void {
    for (const socket of this.open)
      socket.destroy(Object.assign(new Error('The database does not answer.'), { code: 'ETIMEDOUT' }));
  }
}
