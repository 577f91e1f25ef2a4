import type { Draft, Rules } from './Recommender';
import { usableMix } from './usableMix';

const isStated = ({ attribute, ...tests }: Rules['filters'][number]) =>
  attribute !== '' && Object.values(tests).some((test) => test !== null);

/** The draft without the rows that are still blank, so that its preview goes on while one is being filled in. */
export function finished(draft: Draft): Draft {
  const { filters, boosts, pins, caps } = draft.rules;
  return {
    ...draft,
    factors: draft.factors.filter(({ domains }) => domains.length > 0),
    mix: usableMix(draft),
    rules: {
      ...draft.rules,
      filters: filters.filter(isStated),
      boosts: boosts
        .map((boost) => ({ ...boost, where: boost.where.filter(isStated) }))
        .filter(({ keys, where }) => keys.length + where.length > 0),
      pins: pins.filter(({ key }) => key !== ''),
      caps: caps.filter(({ attribute }) => attribute !== ''),
    },
  };
}
