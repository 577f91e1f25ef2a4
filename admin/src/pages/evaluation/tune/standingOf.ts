import type { Serving, Tuned, Tuning } from './Tuning';

const learnedOf = ({ factors, mix, settings }: Tuned) => JSON.stringify([factors, mix, settings]);

/** What a result means now. Applying it, or an edit since, changes the recommender and not the report. */
export function standingOf(
  { outcome, recommender, baseVersion, tuned, comparison }: Tuning,
  serving?: Serving,
): { title: string; advice: string; applicable?: boolean } {
  if (!tuned || !comparison) {
    return {
      title: 'There is too little data to tune',
      advice:
        'Too few people have events both in the part of the log that is set aside and in the rest. Nothing was changed.',
    };
  }
  if (outcome === 'NO_WIN') {
    const worse = comparison.hitRateGain.high < 0 || comparison.ndcgGain.high < 0;
    return {
      title: 'The tuned version did not win',
      advice: `It was ${worse ? 'worse' : 'not clearly better'} than version ${baseVersion}, so it cannot be applied. Nothing was changed.`,
    };
  }
  if (!serving)
    return { title: 'It won, but cannot be applied', advice: `“${recommender}” has since been deleted.` };
  if (serving.version === baseVersion) {
    return {
      title: 'The tuned version won',
      advice: `It is not live yet. Applying publishes it at once, and the recommender’s history can take you back to version ${baseVersion}.`,
      applicable: true,
    };
  }
  if (learnedOf(serving) === learnedOf(tuned))
    return {
      title: 'The tuned version is live',
      advice: `Version ${serving.version} has what this run learned.`,
    };
  return {
    title: 'It won, but the recommender has changed since',
    advice: `This run beat version ${baseVersion}, and version ${serving.version} is live now. Applying it would overwrite newer work, so tune again instead.`,
  };
}
