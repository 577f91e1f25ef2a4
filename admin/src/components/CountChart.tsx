import { useState } from 'react';
import { format } from '../text/format';
import classes from './CountChart.module.css';

interface Props {
  /** What is counted. */
  label: string;
  points: { name: string; count: number; colour?: string }[];
  height?: number;
}

/** One series of counts as bars, read by pointer or arrow keys. A chart library would not fit the first page's budget. */
export function CountChart({ label, points, height = 200 }: Props) {
  const [index, setIndex] = useState<number | null>(null);
  const last = points.length - 1;
  const ticks = ticksUpTo(Math.max(1, ...points.map(({ count }) => count)));
  const named = new Set([0, 1, 2, 3, 4].map((quarter) => Math.round((last * quarter) / 4)));
  const chosen = index === null ? undefined : points.at(index);

  return (
    <div className={classes.chart}>
      <div className={classes.scale} aria-hidden>
        {ticks.map((tick) => (
          <span key={tick}>{format.compact(tick)}</span>
        ))}
      </div>
      <div
        className={classes.plot}
        style={{ height, backgroundSize: `100% ${100 / (ticks.length - 1)}%` }}
        role="group"
        aria-label={label}
        tabIndex={0}
        onPointerLeave={() => setIndex(null)}
        onBlur={() => setIndex(null)}
        onKeyDown={({ key }) => {
          const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
          if (step) setIndex(Math.min(Math.max((index ?? -1) + step, 0), last));
        }}
      >
        {points.map(({ count, colour }, place) => (
          <div
            key={place}
            className={classes.slot}
            data-chosen={place === index || undefined}
            onPointerEnter={() => setIndex(place)}
          >
            <div
              style={{
                height: `${(100 * count) / ticks.at(-1)!}%`,
                minHeight: count && 1,
                background: colour,
              }}
            />
          </div>
        ))}
        <output className={classes.reading} data-side={(index ?? 0) > last / 2 ? 'left' : 'right'}>
          {chosen && `${chosen.name}: ${format.number(chosen.count)}`}
        </output>
      </div>
      <div className={classes.names} aria-hidden>
        {[...named].map((place) => (
          <span key={place}>{points[place]?.name}</span>
        ))}
      </div>
    </div>
  );
}

/** Up to five round, whole steps from 0 that reach the maximum. */
function ticksUpTo(max: number): number[] {
  const unit = 10 ** Math.max(0, Math.floor(Math.log10(max / 5)));
  const step = unit * [1, 2, 5, 10].find((times) => times * unit * 5 >= max)!;
  return Array.from({ length: Math.ceil(max / step) + 1 }, (_, tick) => tick * step);
}
