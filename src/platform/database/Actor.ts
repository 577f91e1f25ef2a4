export type Channel = 'API' | 'CONSOLE' | 'COMMAND_LINE' | 'JOB';

/** Who is writing, for the audit log. */
export interface Actor {
  /** A key's name, or on the command line the system's user. */
  name: string;
  keyId: number | null;
  channel: Channel;
  /** Of the request or the job. */
  reference: string | null;
}
