import { useState } from 'react';
import { ask } from '../../api/ask';
import { graphql } from '../../api/graphql';
import { useAction } from '../../api/useAction';
import { download } from '../../components/download';
import { NumberField } from '../../components/fields/NumberField';
import { Form } from '../../components/Form';
import { format } from '../../text/format';
import { toCsv } from '../../text/toCsv';
import { rankingQuery } from './rankingQuery';
import type { Request } from './Request';

const Exported = graphql(`
  fragment Exported on Ranking {
    nextCursor
    results {
      key
      score
      source
      entity {
        label
      }
    }
  }
`);

/** The API's limits on a page, and on paging. */
const [pageSize, depth] = [1000, 10_000];

export function CsvDownload({ request, name, onDone }: { request: Request; name: string; onDone(): void }) {
  const [wanted, setWanted] = useState<number | null>(1000);
  const action = useAction(async () => {
    const rows: (string | number | null)[][] = [];
    let after: string | null = null;
    do {
      const options: Request['variables']['options'] = {
        ...request.variables.options,
        first: Math.min(pageSize, wanted! - rows.length),
        after,
      };
      const { ranking } = await ask(rankingQuery(request, Exported), { ...request.variables, options });
      for (const { key, entity, score, source } of ranking.results) {
        rows.push([rows.length + 1, key, entity.label, score, source.toLowerCase()]);
      }
      after = ranking.nextCursor;
    } while (after && rows.length < wanted!);
    download(`${name}.csv`, toCsv([['rank', 'key', 'label', 'score', 'source'], ...rows]), 'text/csv');
    onDone();
    return `Downloaded ${format.count(rows.length, 'row')}.`;
  });
  return (
    <Form action={action} submit="Download" onCancel={onDone}>
      <NumberField
        label="How many rows"
        description={`The best come first. At most ${format.number(depth)}.`}
        required
        min={1}
        max={depth}
        clampBehavior="strict"
        allowDecimal={false}
        value={wanted}
        onChange={setWanted}
      />
    </Form>
  );
}
