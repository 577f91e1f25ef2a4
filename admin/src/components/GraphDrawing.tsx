import classes from './GraphDrawing.module.css';

export interface DrawnNode {
  id: string;
  column: number;
  title: string;
  note?: string;
  strong?: boolean;
}

export interface DrawnEdge {
  from: string;
  to: string;
  /** On any scale. The heaviest edge is drawn thickest. */
  weight: number;
  colour?: string;
}

const rowHeight = 48;
/** The part of a column's width that its boxes take. */
const boxPart = 0.76;

/** Boxes in columns, joined by curves. The boxes are ordinary text, so they keep their size as it stretches. */
export function GraphDrawing({
  label,
  nodes,
  edges,
}: {
  label: string;
  nodes: DrawnNode[];
  edges: DrawnEdge[];
}) {
  const columns = Map.groupBy(nodes, ({ column }) => column);
  const height = Math.max(...[...columns.values()].map(({ length }) => length)) * rowHeight;
  const pitch = 100 / (Math.max(...columns.keys()) + boxPart);
  const width = pitch * boxPart;
  const places = new Map(
    [...columns].flatMap(([column, members]) =>
      members.map(
        ({ id }, row) =>
          [id, { x: column * pitch, y: height / 2 + (row - (members.length - 1) / 2) * rowHeight }] as const,
      ),
    ),
  );
  const heaviest = Math.max(...edges.map(({ weight }) => weight));

  function curve({ from, to }: DrawnEdge) {
    const [left, right] = [places.get(from)!, places.get(to)!].sort((a, b) => a.x - b.x);
    const middle = (left.x + width + right.x) / 2;
    return `M${left.x + width} ${left.y}C${middle} ${left.y} ${middle} ${right.y} ${right.x} ${right.y}`;
  }

  return (
    <div role="group" aria-label={label} tabIndex={0} className={classes.frame}>
      <div className={classes.drawing} style={{ height, minWidth: columns.size * 108 }}>
        <svg viewBox={`0 0 100 ${height}`} preserveAspectRatio="none" aria-hidden>
          {edges.map((edge, index) => (
            <path
              key={index}
              d={curve(edge)}
              stroke={edge.colour ?? 'var(--accent)'}
              strokeWidth={1.5 + (6 * edge.weight) / heaviest}
            />
          ))}
        </svg>
        {nodes.map(({ id, title, note, strong }) => (
          <div
            key={id}
            className={classes.box}
            data-strong={strong || undefined}
            title={title}
            style={{ left: `${places.get(id)!.x}%`, top: places.get(id)!.y, width: `${width}%` }}
          >
            <b>{title}</b>
            <span>{note}</span>
          </div>
        ))}
      </div>
    </div>
  );
}
