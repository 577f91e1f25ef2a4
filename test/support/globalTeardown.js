import { rmSync } from 'node:fs';

export default async function globalTeardown() {
  const { folder, cluster } = globalThis.testCluster;
  await cluster.leave();
  rmSync(folder, { recursive: true, force: true });
}
