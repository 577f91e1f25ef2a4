/** From Table 4 of Lee et al. */
export const F1 = [{ domains: ['user'], weight: 1 }];
export const F8 = [
  { domains: ['user'], weight: 0.15 },
  { domains: ['half'], weight: 0.05 },
  { domains: ['dow'], weight: 0.05 },
  { domains: ['quarter'], weight: 0.05 },
  { domains: ['user', 'dow'], weight: 0.1 },
  { domains: ['user', 'half'], weight: 0.3 },
  { domains: ['user', 'quarter'], weight: 0.3 },
];
export const BY_ITEM = [{ domains: ['item'], weight: 1 }];
