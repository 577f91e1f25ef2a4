import { expect, test } from '@jest/globals';
import { MemoryBudget } from '../../src/compute/MemoryBudget.js';

function budgetWith(idleMinutes: number[]) {
  const tenants = idleMinutes.map((minutes) => ({
    bytes: 30,
    lastUsed: Date.now() - minutes * 60_000,
    shed() {
      this.bytes = Math.min(this.bytes, 30);
    },
    evict() {
      this.bytes = 0;
    },
  }));
  const budget = new MemoryBudget(100);
  budget.tenants = () => tenants;
  return { budget, tenants, sizes: () => tenants.map((tenant) => tenant.bytes) };
}

test('the least recently used tenants make way, and no more than needed', () => {
  const { budget, sizes } = budgetWith([2, 9, 5]);
  expect(budget.reserve(41, true)).not.toBeNull();
  expect(sizes()).toEqual([30, 0, 0]);
});

test('nothing is evicted for work that would not fit anyway, or that is optional', () => {
  const { budget, sizes } = budgetWith([0, 0, 5]);
  expect(budget.reserve(41, true)).toBeNull();
  expect(budget.reserve(11, false)).toBeNull();
  expect(sizes()).toEqual([30, 30, 30]);
});

test('room is held until it is given back', () => {
  const { budget } = budgetWith([]);
  const release = budget.reserve(60, true)!;
  expect(budget.reserve(60, true)).toBeNull();
  release();
  expect(budget.reserve(60, true)).not.toBeNull();
});

test('shortcuts, finished or not, never keep out a graph that is needed', () => {
  const { budget, tenants, sizes } = budgetWith([0]);
  tenants[0].bytes = 60;
  expect(budget.lend(41)).toBeNull();
  expect(budget.lend(40)).not.toBeNull();
  expect(budget.reserve(70, true)).not.toBeNull();
  expect(sizes()).toEqual([30]);
});
