import { SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';
import { Figure } from '../../../components/Figure';
import { seriesColour } from '../../../components/seriesColour';
import { AccuracyTable } from '../AccuracyTable';
import type { Estimate } from '../Estimate';
import { figures } from '../figures';
import { HitRateCurves } from '../HitRateCurves';
import type { Comparison } from './Tuning';

interface Props {
  comparison: Comparison;
  /** The one that was tuned. */
  version: number;
  /** Shown between the headline figures and the detailed ones. */
  children: ReactNode;
}

function figure(label: string, estimate: Estimate, show: (value: number) => string, unit = '') {
  return (
    <Figure
      label={label}
      value={show(estimate.value) + unit}
      note={`Likely ${figures.range(estimate, show)}`}
    />
  );
}

export function BeforeAndAfter({ comparison, version, children }: Props) {
  const { before, after, hitRateGain, ndcgGain } = comparison;
  const contenders = [
    { name: 'Before', note: `Version ${version}`, accuracy: before, colour: seriesColour(1), dashed: true },
    { name: 'After', note: 'Tuned', accuracy: after, colour: seriesColour(0) },
  ];
  return (
    <>
      <SimpleGrid cols={{ base: 2, md: 4 }}>
        {figure('Top 10 hits before', before.hitRates[0], figures.rate)}
        {figure('Top 10 hits after', after.hitRates[0], figures.rate)}
        {figure('Change in hits', hitRateGain, figures.points, ' pts')}
        {figure('Change in order', ndcgGain, figures.scoreGain)}
      </SimpleGrid>
      {children}
      <HitRateCurves contenders={contenders} start={1} />
      <AccuracyTable contenders={contenders} />
    </>
  );
}
