import type { Domain } from '../datasets/Domain.js';
import { requireDomain } from '../datasets/requireDomain.js';
import type { Factor } from '../recommenders/Recommender.js';
import type { Exam } from './Exam.js';

export function domainsRead({ holdout }: Exam, factors: readonly Factor[]): Domain[] {
  const names = new Set(factors.flatMap(({ domains }) => domains));
  return [...names].map((name) => requireDomain(holdout.training.configuration.dataset, name));
}
