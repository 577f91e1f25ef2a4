import type { TestServer } from './startServer.js';

/** Each sample's value, by its name and labels as Prometheus writes them. */
export async function metricsOf({ url, adminKey }: TestServer): Promise<Record<string, number>> {
  const response = await fetch(`${url}/metrics`, { headers: { authorization: `Bearer ${adminKey}` } });
  const samples = (await response.text()).matchAll(/^([^#\n].*) (\S+)$/gm);
  return Object.fromEntries([...samples].map(([, name, value]) => [name, Number(value)]));
}
