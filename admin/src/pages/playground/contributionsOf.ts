import { seriesColour } from '../../components/seriesColour';
import type { Share } from '../../components/ShareBar';
import { factorLabel } from '../../text/factorLabel';

interface Part {
  domains: string[];
  bias: string | null;
  score: number;
}

interface Explained {
  score: number;
  explanation: { factors: Part[] } | null;
}

const labelOf = ({ domains, bias }: Part) => (bias === null ? factorLabel(domains) : `bias “${bias}”`);

/** What each factor and bias gave each result, in one order and one set of colours for the whole list. */
export function contributionsOf(results: readonly Explained[]) {
  const parts = results
    .flatMap(({ explanation }) => explanation?.factors ?? [])
    .filter(({ score }) => score > 0);
  const legend = [...Map.groupBy(parts, labelOf)].map(([label, [{ bias }]], index) => ({
    label,
    colour: bias === null ? seriesColour(index) : 'var(--mantine-color-orange-5)',
  }));

  function sharesOf({ score, explanation }: Explained): Share[] {
    if (!explanation?.factors.length) return [{ label: 'score', value: score, colour: seriesColour(0) }];
    return legend.map((entry) => {
      const value = explanation.factors.find((part) => labelOf(part) === entry.label)?.score ?? 0;
      return { ...entry, value: Math.max(value, 0) };
    });
  }
  return { legend, sharesOf };
}
