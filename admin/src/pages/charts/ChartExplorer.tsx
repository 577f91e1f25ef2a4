import { graphql } from '../../api/graphql';
import { useApi } from '../../api/useApi';
import { useDataset } from '../../api/useDataset';
import { useSettled } from '../../api/useSettled';
import { Loaded } from '../../components/Loaded';
import { ChartControls } from './ChartControls';
import { ChartResults } from './ChartResults';
import { ChartsQuery } from './ChartsQuery';
import { useChoices } from './useChoices';

const Periods = graphql(`
  query ChartPeriods($dataset: String!, $input: ChartInput!) {
    charts(dataset: $dataset, input: $input) {
      periods {
        label
        from
        to
        entries {
          rank
        }
      }
    }
  }
`);

export function ChartExplorer({ extent }: { extent: [number, number] }) {
  const dataset = useDataset().name;
  const { choices, change, from, to } = useChoices(extent);
  const { domain, period, k, percent, where, user, searched, bought } = choices;

  const calendar = useApi(Periods, { dataset, input: { domain, period, from, to, k: 1 } });
  const all = calendar.data?.charts.periods ?? [];
  const isFilled = ({ entries }: (typeof all)[number]) => entries.length > 0;
  const periods = all.some(isFilled)
    ? all.slice(all.findIndex(isFilled), all.findLastIndex(isFilled) + 1)
    : all;
  const labels = periods.map(({ label }) => label);
  const placeOf = (label: string | null, usual: number) =>
    labels.includes(label!) ? labels.indexOf(label!) : usual;
  const first = placeOf(choices.first, 0);
  const last = Math.max(first, placeOf(choices.last, labels.length - 1));

  const types = (names: string[]) => (names.length > 0 ? names : null);
  const personal = user ? { user, searched: types(searched), bought: types(bought) } : null;
  const input = { domain, period, from: periods[first]?.from, to: periods[last]?.to, k, where, personal };
  const variables = { dataset, input, durable: { ...input, durability: percent / 100 }, k };
  const answer = useApi(ChartsQuery, useSettled(periods.length > 0 ? variables : null));

  return (
    <Loaded answer={calendar}>
      {() => (
        <>
          <ChartControls choices={choices} labels={labels} window={[first, last]} onChange={change} />
          <Loaded answer={answer}>
            {(data) => <ChartResults data={data} busy={answer.busy || calendar.busy} />}
          </Loaded>
        </>
      )}
    </Loaded>
  );
}
