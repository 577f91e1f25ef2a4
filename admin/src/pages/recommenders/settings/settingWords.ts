import { format } from '../../../text/format';
import type { Settings } from '../Recommender';

type Method = Settings['method'];

export const methods: Record<Method, string> = {
  WALK: 'Random walk (uses every factor)',
  EASE: 'Learned item-to-item weights (EASE)',
  ITEM_CF: 'Similar items',
  USER_CF: 'Similar users',
  ITEM_RANK: 'Walk between items (ItemRank)',
  PURE_SVD: 'Taste dimensions (PureSVD)',
  POPULAR: 'Most popular, for everyone',
  TRENDING: 'Trending, for everyone',
};

export interface SettingWords {
  title: string;
  hint: string;
  show(settings: Settings): string;
  /** With `ends` it is a slider, and otherwise a number to type. */
  range?: { min: number; max: number; step: number; ends?: [string, string] };
  /** The methods that it matters to, if not all. */
  methods?: Method[];
}

const offOr = (value: number, text = String(value)) => (value === 0 ? 'off' : text);

/** Every setting, in the order of the form. A new one in the API must get its words here. */
export const settingWords: Record<keyof Settings, SettingWords> = {
  method: { title: 'Method', hint: 'How results are scored.', show: ({ method }) => methods[method] },
  excludeSeen: {
    title: 'Leave out what someone has already had',
    hint: 'Turn it off for things that people come back to, such as songs or groceries.',
    show: ({ excludeSeen }) => (excludeSeen ? 'on' : 'off'),
  },
  damping: {
    title: 'Reach',
    hint: 'How far from the request the search wanders (damping).',
    show: ({ damping }) => String(damping),
    range: { min: 0.01, max: 0.99, step: 0.01, ends: ['Close to home', 'Far and wide'] },
    methods: ['WALK', 'ITEM_RANK'],
  },
  neighbours: {
    title: 'Neighbours',
    hint: 'How many of the most similar users or items count.',
    show: ({ neighbours }) => String(neighbours),
    range: { min: 1, max: Infinity, step: 1 },
    methods: ['USER_CF', 'ITEM_CF'],
  },
  dimensions: {
    title: 'Dimensions',
    hint: 'More of them capture finer tastes, and take longer to work out.',
    show: ({ dimensions }) => String(dimensions),
    range: { min: 1, max: Infinity, step: 1 },
    methods: ['PURE_SVD'],
  },
  regularisation: {
    title: 'Caution',
    hint: 'Higher stays closer to what is simply chosen together (regularisation).',
    show: ({ regularisation }) => String(regularisation),
    range: { min: 0, max: Infinity, step: 0.1 },
    methods: ['EASE'],
  },
  popularityDiscount: {
    title: 'Discovery',
    hint: 'Holds back what everybody already knows (popularity discount).',
    show: ({ popularityDiscount }) => offOr(popularityDiscount),
    range: { min: 0, max: 2, step: 0.05, ends: ['Best sellers', 'Hidden gems'] },
  },
  saturation: {
    title: 'Soften repeats',
    hint: 'Stops one person’s many repeats from outweighing everyone else (saturation).',
    show: ({ saturation }) => offOr(saturation),
    range: { min: 0, max: 1, step: 0.05, ends: ['Every repeat counts', 'Only the first counts'] },
  },
  trend: {
    title: 'Trend',
    hint: 'Lifts what is doing better lately than it used to.',
    show: ({ trend }) => offOr(trend),
    range: { min: 0, max: 5, step: 0.05, ends: ['Timeless', 'Of the moment'] },
  },
  trendHalfLifeDays: {
    title: 'What “lately” means, in days',
    hint: 'An event this old counts half toward the trend.',
    show: ({ trendHalfLifeDays }) => format.count(trendHalfLifeDays, 'day'),
    range: { min: 0, max: Infinity, step: 0.01 },
  },
  eventHalfLifeDays: {
    title: 'Let old events fade, in days',
    hint: 'An event this old counts half. With 0, nothing fades.',
    show: ({ eventHalfLifeDays }) => offOr(eventHalfLifeDays, format.count(eventHalfLifeDays, 'day')),
    range: { min: 0, max: Infinity, step: 0.01 },
  },
  windowDays: {
    title: 'Use only the last days',
    hint: 'Older events do not count at all. With 0, every event counts.',
    show: ({ windowDays }) => offOr(windowDays, format.count(windowDays, 'day')),
    range: { min: 0, max: Infinity, step: 1 },
  },
};
