import { type DrawnEdge, type DrawnNode, GraphDrawing } from '../../../components/GraphDrawing';
import { seriesColour } from '../../../components/seriesColour';
import { domainLabel } from '../../../text/domainLabel';
import { factorLabel } from '../../../text/factorLabel';
import { format } from '../../../text/format';
import type { Draft, Factor } from '../Recommender';
import type { FactorSize } from './useFactorSizes';

/** Domains, the factors made of them, and the target. A factor's link is as thick as its weight. */
export function FactorGraph({
  draft,
  sizeOf,
}: {
  draft: Draft;
  sizeOf(factor: Factor): FactorSize | undefined;
}) {
  const domains = new Set(draft.factors.flatMap((factor) => factor.domains));
  const nodes: DrawnNode[] = [
    ...[...domains].map((domain) => ({ id: `domain ${domain}`, column: 0, title: domainLabel(domain) })),
    { id: 'target', column: 2, title: domainLabel(draft.target), note: 'is ranked', strong: true },
  ];
  const edges: DrawnEdge[] = [];

  for (const [index, factor] of draft.factors.entries()) {
    const [id, colour, size] = [`factor ${index}`, seriesColour(index), sizeOf(factor)];
    nodes.push({
      id,
      column: 1,
      title: factorLabel(factor.domains) || '…',
      note: size && format.count(size.nodes, 'node'),
    });
    edges.push(
      { from: id, to: 'target', weight: factor.weight, colour },
      ...factor.domains.map((domain) => ({ from: `domain ${domain}`, to: id, weight: 0, colour })),
    );
  }
  return <GraphDrawing label="Factor graph" nodes={nodes} edges={edges} />;
}
