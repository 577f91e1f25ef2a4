import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir, totalmem } from 'node:os';
import { join } from 'node:path';
import { openDatabase } from '../../src/platform/database/openDatabase.js';
import { joinCluster } from '../../src/platform/postgres/joinCluster.js';
import { createTestDatabase, type TestDatabase } from '../support/createTestDatabase.js';
import { runCli } from '../support/runCli.js';

interface Row {
  work: string;
  measured: string;
  target?: string;
  isMet?: boolean;
}

/** A scratch folder, a PostgreSQL with the private cluster's durable settings, and the table of results. */
export class Bench {
  readonly folder = mkdtempSync(join(tmpdir(), 'meander-bench-'));
  private readonly rows: Row[] = [];
  /** By work, and then by log. */
  private readonly width = new Map<string, Record<string, string>>();

  async run(sections: ((bench: Bench) => Promise<void>)[]) {
    const cluster = await joinCluster(join(this.folder, 'data'));
    process.env.MEANDER_TEST_CLUSTER = cluster.url;
    try {
      for (const section of sections) await section(this);
    } finally {
      await cluster.leave();
      rmSync(this.folder, { recursive: true, force: true });
      this.print();
    }
  }

  async createDatabase(): Promise<TestDatabase> {
    const database = await createTestDatabase({ migrated: false });
    await (await openDatabase({ databaseUrl: database.url, dataDir: this.folder })).close();
    return database;
  }

  /** Runs a whole command, and returns its seconds. */
  async command(database: TestDatabase, args: string[]): Promise<number> {
    const started = performance.now();
    const { code, stderr } = await runCli(args, { DATABASE_URL: database.url });
    if (code !== 0) throw new Error(stderr);
    return (performance.now() - started) / 1000;
  }

  record(work: string, measured: string, target?: string, isMet?: boolean) {
    this.rows.push({ work, measured, target, isMet });
    this.note(`${work}: ${measured}`);
  }

  /** A cell of the second table, which sets each feature's time on several logs side by side. */
  recordWidth(work: string, log: string, measured: string) {
    this.width.set(work, { ...this.width.get(work), [log]: measured });
    this.note(`${log}, ${work}: ${measured}`);
  }

  /** A whole request's time against a peer's bare solve. */
  recordRace(
    work: string,
    milliseconds: number,
    peer: { name: string; milliseconds: number },
    target: number,
  ) {
    const ratio = peer.milliseconds / milliseconds;
    const measured = `${figure(ratio)}x (${figure(milliseconds)} ms; ${peer.name} ${figure(peer.milliseconds)} ms)`;
    this.record(work, measured, `${target}x`, ratio >= target);
  }

  note(message: string) {
    console.error(message);
  }

  private print() {
    const machine = `${cpus().length} cores of ${cpus()[0].model.trim()}, ${Math.round(totalmem() / 2 ** 30)} GiB`;
    console.log(
      `\n${machine}, Node ${process.versions.node}\n\n| Work | Measured | Target | Met |\n| --- | --- | --- | --- |`,
    );
    for (const { work, measured, target, isMet } of this.rows) {
      console.log(
        `| ${work} | ${measured} | ${target ?? ''} | ${isMet === undefined ? '' : isMet ? 'yes' : '**no**'} |`,
      );
    }
    const logs = [...new Set([...this.width.values()].flatMap(Object.keys))];
    if (logs.length > 0)
      console.log(`\n| Work | ${logs.join(' | ')} |\n|${' --- |'.repeat(logs.length + 1)}`);
    for (const [work, cells] of this.width)
      console.log(`| ${work} | ${logs.map((log) => cells[log] ?? '').join(' | ')} |`);
  }
}

/** To three significant digits. */
export const figure = (value: number) =>
  Number(value.toPrecision(3)).toLocaleString('en', { maximumFractionDigits: 4 });
export const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
