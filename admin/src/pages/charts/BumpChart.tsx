import { Text } from '@mantine/core';
import { useElementSize } from '@mantine/hooks';
import classes from './BumpChart.module.css';
import type { Look } from './Look';

interface Props {
  periods: { label: string; entries: { key: string }[] }[];
  look: Look;
}

const rowHeight = 28;
const [rankWidth, axisHeight, labelWidth] = [34, 26, 90];

/** A line per entity through its rank in each period, broken where it left the chart. */
export function BumpChart({ periods, look }: Props) {
  const { ref, width } = useElementSize();
  const depth = Math.max(...periods.map(({ entries }) => entries.length));
  const height = depth * rowHeight + axisHeight;
  const step = Math.max(0, width - rankWidth) / periods.length;
  const x = (period: number) => rankWidth + (period + 0.5) * step;
  const y = (place: number) => (place + 0.5) * rowHeight;
  const every = Math.ceil(labelWidth / Math.max(step, 0.01));

  const lines = Map.groupBy(
    periods.flatMap(({ entries }, period) => entries.map(({ key }, place) => ({ key, period, place }))),
    ({ key }) => key,
  );
  const prominence = (key: string) => (key === look.chosen ? 2 : Number(look.colourOf(key) !== undefined));
  const followed = lines.get(look.chosen!) ?? [];
  const best = Math.min(...followed.map(({ place }) => place));

  return (
    <>
      <div className={classes.chart} style={{ '--row': `${rowHeight}px` } as object}>
        <div ref={ref}>
          <svg
            role="img"
            aria-label="Ranks over time"
            width="100%"
            height={height}
            viewBox={`0 0 ${width} ${height}`}
            preserveAspectRatio="none"
            data-following={look.chosen !== null || undefined}
          >
            {Array.from({ length: depth }, (_, place) => (
              <text key={place} x={rankWidth - 16} y={y(place)} textAnchor="end">
                {place + 1}
              </text>
            ))}
            {periods.map(
              ({ label }, period) =>
                period % every === Math.floor(Math.min(every, periods.length) / 2) && (
                  <text
                    key={label}
                    x={Math.min(x(period), width - 4 * label.length)}
                    y={(depth + 0.5) * rowHeight}
                    textAnchor="middle"
                  >
                    {label}
                  </text>
                ),
            )}
            {[...lines]
              .sort(([a], [b]) => prominence(a) - prominence(b))
              .map(([key, points]) => {
                const curves = points.map(({ period, place }, index) => {
                  const before = points[index - 1];
                  const [middle, to] = [x(period - 0.5), `${x(period)},${y(place)}`];
                  return before?.period === period - 1
                    ? `C${middle},${y(before.place)} ${middle},${y(place)} ${to}`
                    : `M${to}`;
                });
                return (
                  <g
                    key={key}
                    className={classes.line}
                    data-prominence={prominence(key)}
                    style={{ color: look.colourOf(key) }}
                    onClick={() => look.choose(key)}
                  >
                    <title>{look.nameOf(key)}</title>
                    <path d={curves.join('')} />
                    <path
                      d={points.map(({ period, place }) => `M${x(period)},${y(place)}h0`).join('')}
                      style={{ strokeWidth: Math.min(9, Math.max(3, step / 2.5)) }}
                    />
                  </g>
                );
              })}
          </svg>
        </div>
        <div className={classes.names} aria-hidden>
          {periods.at(-1)!.entries.map(({ key }) => (
            <Text
              key={key}
              size="xs"
              truncate
              fw={key === look.chosen ? 700 : undefined}
              onClick={() => look.choose(key)}
            >
              {look.nameOf(key)}
            </Text>
          ))}
        </div>
      </div>
      <Text component="output" size="sm" mih="1lh">
        {look.chosen !== null &&
          `${look.nameOf(look.chosen)}: in ${followed.length} of ${periods.length} charts. Best at number ${best + 1}, first in ${periods[followed.find(({ place }) => place === best)!.period].label}.`}
      </Text>
    </>
  );
}
