import { List } from '@mantine/core';
import { domainLabel } from '../../text/domainLabel';
import { factorLabel } from '../../text/factorLabel';
import type { Draft, Factor, Rules } from './Recommender';
import { settingWords } from './settings/settingWords';

const differ = (a: unknown, b: unknown) => JSON.stringify(a) !== JSON.stringify(b);
const lacking = (these: string[], those: string[]) => these.filter((name) => !those.includes(name));
const nameOf = ({ domains }: Factor) => factorLabel(domains);

/** How one version differs from another, in words. */
export function Changes({ before, after }: { before: Draft; after: Draft }) {
  const [old, fresh] = [before, after].map(({ factors }) => factors.map(nameOf));
  const reweighted = after.factors.filter((factor) =>
    before.factors.some((other) => nameOf(other) === nameOf(factor) && differ(other, factor)),
  );
  const listed = (what: string, names: string[]) => names.length > 0 && `${what}: ${names.join(', ')}`;
  const changes = [
    before.target !== after.target && `Ranks ${domainLabel(after.target)}, not ${domainLabel(before.target)}`,
    listed('Factors added', lacking(fresh, old)),
    listed('Factors removed', lacking(old, fresh)),
    listed('Weights changed', reweighted.map(nameOf)),
    ...Object.values(settingWords).map(
      ({ title, show }) => show(before) !== show(after) && `${title}: from ${show(before)} to ${show(after)}`,
    ),
    listed(
      'Rules changed',
      (Object.keys(after.rules) as (keyof Rules)[])
        .filter((kind) => differ(before.rules[kind], after.rules[kind]))
        .map((kind) => (kind === 'fallbackCharts' ? 'fallback charts' : kind)),
    ),
    differ(before.mix, after.mix) && (after.mix.length > 0 ? 'Learned mix changed' : 'Learned mix removed'),
    listed('Biases added', lacking(after.biases, before.biases)),
    listed('Biases removed', lacking(before.biases, after.biases)),
  ].filter((change) => change !== false);
  return (
    <List size="sm">
      {(changes.length > 0 ? changes : ['No change in how it ranks']).map((change) => (
        <List.Item key={change}>{change}</List.Item>
      ))}
    </List>
  );
}
