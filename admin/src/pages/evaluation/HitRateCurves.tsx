import { Button, ColorSwatch, Group } from '@mantine/core';
import { useState } from 'react';
import classes from '../../components/CountChart.module.css';
import { Panel } from '../../components/Panel';
import { format } from '../../text/format';
import type { Contender } from './Accuracy';
import type { Estimate } from './Estimate';
import { figures } from './figures';

const steps = [0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2];

/** HR@k for each contender. One at a time stands out with its interval, at first the one at `start`. */
export function HitRateCurves({ contenders, start }: { contenders: Contender[]; start: number }) {
  const [place, setPlace] = useState(start);
  const chosen = contenders[place];
  const { hitRates } = chosen.accuracy;
  const highest = Math.max(steps[0], ...contenders.map(({ accuracy }) => accuracy.hitRates.at(-1)!.high));
  const step = steps.find((size) => 5 * size >= highest)!;
  const count = Math.ceil(highest / step);
  const pointsOf = (rates: Estimate[], end: keyof Estimate) =>
    rates.map((rate, index) => `${index / (rates.length - 1)},${1 - rate[end] / (count * step)}`);
  const reading = hitRates.map(({ k, value }) => `${figures.rate(value)} in the top ${k}`).join(', ');

  return (
    <Panel
      title="Hit rate"
      hint="How often the thing that someone really chose was among the first results (HR@k). Pick a name to see its likely range."
    >
      <div className={classes.chart}>
        <div className={classes.scale} aria-hidden>
          {Array.from({ length: count + 1 }, (_, tick) => (
            <span key={tick}>{format.number(100 * tick * step)}%</span>
          ))}
        </div>
        <svg
          className={classes.plot}
          style={{ width: '100%', height: 280, overflow: 'visible', backgroundSize: `100% ${100 / count}%` }}
          viewBox="0 0 1 1"
          preserveAspectRatio="none"
          role="img"
          aria-label={`${chosen.name}: ${reading}`}
        >
          <polygon
            points={[...pointsOf(hitRates, 'low'), ...pointsOf(hitRates, 'high').reverse()].join(' ')}
            fill={chosen.colour}
            opacity={0.18}
          />
          {[...contenders.toSpliced(place, 1), chosen].map((line, index) => (
            <polyline
              key={index}
              points={pointsOf(line.accuracy.hitRates, 'value').join(' ')}
              fill="none"
              stroke={line.colour}
              strokeWidth={line === chosen ? 4 : 2}
              strokeDasharray={line.dashed && line !== chosen ? '6 4' : undefined}
              strokeLinejoin="round"
              vectorEffect="non-scaling-stroke"
            />
          ))}
        </svg>
        <Group justify="space-between" wrap="nowrap" gap={0} style={{ gridColumn: 2 }} aria-hidden>
          {hitRates.map(({ k }) => (
            <span key={k}>Top {k}</span>
          ))}
        </Group>
      </div>
      <Group gap={4}>
        {contenders.map(({ name, colour }, index) => (
          <Button
            key={index}
            size="compact-xs"
            variant={index === place ? 'default' : 'subtle'}
            color="gray"
            c="var(--mantine-color-text)"
            fw={index === place ? 650 : 400}
            aria-pressed={index === place}
            leftSection={<ColorSwatch component="span" color={colour} size={9} withShadow={false} />}
            onClick={() => setPlace(index)}
          >
            {name}
          </Button>
        ))}
      </Group>
    </Panel>
  );
}
