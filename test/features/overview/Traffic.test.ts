import { expect, test } from '@jest/globals';
import { Traffic } from '../../../src/features/overview/Traffic.js';

test('percentiles are within 3%, and requests are forgotten after an hour', () => {
  const traffic = new Traffic();
  const minute = 60_000;
  for (let latency = 1; latency <= 1000; latency++)
    traffic.record(1, latency, false, (latency > 500 ? 30 : 0) * minute);
  const { p50, p95, p99, minutes } = traffic.report(1, 59 * minute);
  for (const ratio of [p50! / 500, p95! / 950, p99! / 990]) expect(Math.abs(ratio - 1)).toBeLessThan(0.03);
  expect(minutes.flatMap(({ start, requests }) => (requests ? [[+start / minute, requests]] : []))).toEqual([
    [0, 500],
    [30, 500],
  ]);
  expect([60, 90].map((now) => traffic.report(1, now * minute).requests)).toEqual([500, 0]);
});
