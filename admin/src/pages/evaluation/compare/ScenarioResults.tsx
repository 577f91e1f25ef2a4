import { Alert, Text } from '@mantine/core';
import { SearchX, TriangleAlert } from 'lucide-react';
import { Empty } from '../../../components/Empty';
import { Facts } from '../../../components/Facts';
import { Panel } from '../../../components/Panel';
import { seriesColour } from '../../../components/seriesColour';
import { factorLabel } from '../../../text/factorLabel';
import { format } from '../../../text/format';
import { methods } from '../../recommenders/settings/settingWords';
import { AccuracyTable } from '../AccuracyTable';
import { HitRateCurves } from '../HitRateCurves';
import type { Scenario } from './Scenario';
import { verdictOf } from './verdictOf';

/** As a baseline, the walk has only the user for a factor. */
const baselines: Record<string, string> = { ...methods, WALK: 'Plain random walk' };

function wordsFor({ name, kind, factors }: Scenario['rows'][number]) {
  if (kind === 'RECOMMENDER') return { name, note: 'Your recommender' };
  if (kind === 'BASELINE') return { name: baselines[name], note: 'Standard method' };
  return { name: `Preset ${name}`, note: factors.map(({ domains }) => factorLabel(domains)).join(', ') };
}

export function ScenarioResults({ scenario, split }: { scenario: Scenario; split: [string, string][] }) {
  const { rows, evaluatedEvents, users, coldShare, seenShare } = scenario;
  const contenders = rows
    .flatMap(({ accuracy, kind }, index) =>
      accuracy
        ? [
            {
              ...wordsFor(rows[index]),
              accuracy,
              colour: seriesColour(index),
              dashed: kind !== 'RECOMMENDER',
            },
          ]
        : [],
    )
    .toSorted((a, b) => b.accuracy.hitRates[0].value - a.accuracy.hitRates[0].value);
  const own = Math.max(
    0,
    contenders.findIndex(({ dashed }) => !dashed),
  );

  const facts: [string, string][] = [
    ...split,
    ['Tested on', `${format.count(evaluatedEvents, 'event')}, from ${format.count(users, 'user')}`],
    [
      'Left out as unknown',
      `${format.percent(coldShare)}, whose user or choice has no other events to learn from`,
    ],
  ];
  if (scenario.scenario === 'NEW_ITEMS') facts.push(['Left out as repeats', format.percent(seenShare)]);
  const skipped = rows.flatMap((row): [string, string][] =>
    row.skipped && evaluatedEvents > 0 ? [[wordsFor(row).name, `Not measured. ${row.skipped}`]] : [],
  );

  return (
    <>
      {contenders.length === 0 ? (
        <Panel>
          <Empty
            icon={SearchX}
            title="Nothing could be measured"
            hint="The details below say what was left out."
          />
        </Panel>
      ) : (
        <>
          <Text size="md">{verdictOf(contenders[own], contenders.toSpliced(own, 1).at(0))}</Text>
          {rows
            .filter(({ accuracy, caveat }) => accuracy && caveat)
            .map(({ name, caveat }) => (
              <Alert
                key={name}
                color="orange"
                icon={<TriangleAlert />}
                title={`Read the figures of ${name} with care`}
              >
                {caveat}
              </Alert>
            ))}
          <HitRateCurves contenders={contenders} start={own} />
          <AccuracyTable contenders={contenders} />
        </>
      )}
      <Panel
        title="How it was measured"
        hint="Tuning learns from the same part of the log. A tuned recommender's fair figures are in its tuning run."
      >
        <Facts facts={[...facts, ...skipped]} />
      </Panel>
    </>
  );
}
