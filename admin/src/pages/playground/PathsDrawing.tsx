import { type DrawnEdge, type DrawnNode, GraphDrawing } from '../../components/GraphDrawing';
import { factorLabel } from '../../text/factorLabel';

interface Path {
  score: number;
  nodes: { entities: { domain: string; key: string; label: string | null }[] }[];
}

/** The strongest ways from the request to the result, at the right. Paths that share a step share its box. */
export function PathsDrawing({ paths }: { paths: Path[] }) {
  const lastColumn = Math.max(...paths.map(({ nodes }) => nodes.length)) - 1;
  const nodes = new Map<string, DrawnNode>();
  const edges = new Map<string, DrawnEdge>();

  for (const path of paths) {
    const ids = path.nodes.map(({ entities }, step) => {
      // A short path starts further right, so that no curve has to pass behind a box.
      const column = lastColumn - (path.nodes.length - 1 - step);
      const id = JSON.stringify([column, entities]);
      const title = entities.map(({ key, label }) => label ?? key).join(' + ');
      nodes.set(id, {
        id,
        column,
        title,
        note: factorLabel(entities.map(({ domain }) => domain)),
        strong: column === lastColumn,
      });
      return id;
    });
    for (const [step, to] of ids.slice(1).entries()) {
      const from = ids[step];
      edges.set(from + to, { from, to, weight: path.score + (edges.get(from + to)?.weight ?? 0) });
    }
  }
  return <GraphDrawing label="Strongest paths" nodes={[...nodes.values()]} edges={[...edges.values()]} />;
}
