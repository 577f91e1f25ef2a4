import type { Schema } from '../../api/graphql';
import { periodNames } from '../../text/periodNames';
import { ChoiceField } from './ChoiceField';
import { NumberField } from './NumberField';

type ChartRule = Schema<'ChartRuleInput'>;

export const usualChartRule: ChartRule = { period: 'WEEK', periods: 12, k: 10, durability: 0.5 };

/** The parts of a durable chart, for a parent with the class `fields`. */
export function ChartRuleFields({
  rule,
  onChange,
}: {
  rule: ChartRule;
  onChange(changes: Partial<ChartRule>): void;
}) {
  const whole = { min: 1, allowDecimal: false };
  return (
    <>
      <NumberField label="In the top" {...whole} value={rule.k} onChange={(k) => onChange({ k: k ?? 1 })} />
      <NumberField
        label="For at least"
        suffix="%"
        {...whole}
        max={100}
        value={Math.round(rule.durability * 100)}
        onChange={(percent) => onChange({ durability: (percent ?? 1) / 100 })}
      />
      <NumberField
        label="Of the last"
        {...whole}
        value={rule.periods}
        onChange={(periods) => onChange({ periods: periods ?? 1 })}
      />
      <ChoiceField
        label="Period"
        choices={periodNames}
        value={rule.period}
        onChange={(period) => onChange({ period })}
      />
    </>
  );
}
