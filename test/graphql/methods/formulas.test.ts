import { beforeEach, expect, test } from '@jest/globals';
import { item, user } from '../../support/useLog.js';
import { closeTo } from './closeTo.js';
import { DAY, type Methods, randomEvents, useMethods } from './useMethods.js';

let log: Methods;
useMethods((fresh) => (log = fresh));

const events = randomEvents(7);
beforeEach(async () => void (await log.record(...events)));

// Each formula is worked out on dense matrices, by other means than the engine's.
type Vector = number[];
const range = (length: number) => [...Array(length).keys()];
const [users, items] = [range(16), range(20)];
const sum = (values: Vector) => values.reduce((a, b) => a + b, 0);
const dot = (a: Vector, b: Vector) => sum(a.map((value, index) => value * b[index]));
const cosine = (a: Vector, b: Vector) => dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
const normalised = (values: Vector) => values.map((value) => value / sum(values));
const columnsOf = (matrix: Vector[]) => items.map((t) => matrix.map((row) => row[t]));
const countsBy = (weightOf: (event: (typeof events)[number]) => number) =>
  users.map((u) =>
    items.map((t) =>
      sum(events.filter(({ entities: [a, b] }) => a.key === `u${u}` && b.key === `i${t}`).map(weightOf)),
    ),
  );
const decayed = (days: number) =>
  countsBy(({ weight, time }) => weight * 0.5 ** ((Date.UTC(2020, 0, 11) - Date.parse(time)) / DAY / days));

const counts = countsBy(({ weight }) => weight);
const binary = columnsOf(counts.map((row) => row.map(Math.sign)));
const gram = binary.map((a) => binary.map((b) => dot(a, b)));
const ratings = counts.map(normalised);

async function expectScores(settings: object, expected: Vector) {
  await log.save({ excludeSeen: false, ...settings });
  const positive = expected.flatMap((score, t) => (score > 1e-12 ? [[`i${t}`, score]] : []));
  expect(await log.scoresFor([user('u0')], { precision: 'EXACT' })).toEqual(
    closeTo(Object.fromEntries(positive)),
  );
}
const shares = (predictions: Vector) => normalised(predictions.map((value) => Math.max(0, value)));

function walk(matrix: Vector[], damping: number) {
  const [toItems, toUsers] = [matrix.map(normalised), columnsOf(matrix).map(normalised)];
  let [atUsers, atItems] = [users.map(() => 0), items.map(() => 0)];
  for (let step = 0; step < 300; step++) {
    atUsers = users.map(
      (u) => damping * sum(items.map((t) => atItems[t] * toUsers[t][u])) + (u ? 0 : 1 - damping),
    );
    atItems = items.map((t) => damping * sum(users.map((u) => atUsers[u] * toItems[u][t])));
  }
  return atItems;
}

/** The ridge regression of one item on the others, by coordinate descent. */
function regression(t: number, penalty: number) {
  const weights = items.map(() => 0);
  for (let round = 0; round < 200; round++) {
    for (const s of items.filter((other) => other !== t))
      weights[s] += (gram[s][t] - dot(gram[s], weights) - penalty * weights[s]) / (gram[s][s] + penalty);
  }
  return weights;
}

test('POPULAR and TRENDING are shares of the weight', async () => {
  await expectScores({ method: 'POPULAR' }, shares(columnsOf(counts).map(sum)));
  await expectScores({ method: 'TRENDING', trendHalfLifeDays: 2 }, shares(columnsOf(decayed(2)).map(sum)));
});

test("USER_CF is the paper's mean-centred formula", async () => {
  const mean = (u: number) => sum(ratings[u]) / items.length;
  const similarity = (u: number) => cosine(ratings[0], ratings[u]);
  const nearest = users
    .slice(1)
    .sort((a, b) => similarity(b) - similarity(a))
    .slice(0, 4);
  const predict = (t: number) =>
    mean(0) +
    sum(nearest.map((u) => similarity(u) * (ratings[u][t] - mean(u)))) / sum(nearest.map(similarity));
  await expectScores({ method: 'USER_CF', neighbours: 4 }, items.map(predict));
});

test("ITEM_CF sums the similarities of the history's nearest items", async () => {
  const similarity = (s: number, t: number) => Number(cosine(binary[s], binary[t]).toFixed(12));
  const nearest = (s: number) =>
    items
      .filter((t) => t !== s)
      .sort(
        (a, b) =>
          similarity(s, b) - similarity(s, a) || gram[b][b] - gram[a][a] || (`${a}` < `${b}` ? -1 : 1),
      )
      .slice(0, 5);
  const predict = (t: number) =>
    dot(
      ratings[0],
      items.map((s) => (nearest(s).includes(t) ? similarity(s, t) : 0)),
    );
  await expectScores({ method: 'ITEM_CF', neighbours: 5 }, shares(items.map(predict)));
});

test('ITEM_RANK is PageRank on the shared users, within its bound', async () => {
  const steps = gram.map((row, s) => normalised(row.with(s, 0)));
  let rank = ratings[0];
  for (let step = 0; step < 300; step++)
    rank = columnsOf(steps).map((column, t) => 0.85 * dot(column, rank) + 0.15 * ratings[0][t]);
  await expectScores({ method: 'ITEM_RANK' }, rank);
  const { results, errorBound } = await log.rank([user('u0')]);
  expect(sum(results.map(({ key, score }) => Math.abs(score - rank[key.slice(1)])))).toBeLessThanOrEqual(
    errorBound,
  );
  expect(errorBound).toBeLessThanOrEqual(1e-6);
});

test('PURE_SVD projects on the top singular vectors', async () => {
  const vectors: Vector[] = [];
  while (vectors.length < 3) {
    let vector = items.map((t) => Math.sin(t + 1));
    for (let step = 0; step < 1000; step++) {
      vector = gram.map((row) => dot(row, vector));
      for (const found of vectors) vector = vector.map((value, t) => value - dot(vector, found) * found[t]);
      vector = vector.map((value) => value / Math.hypot(...vector));
    }
    vectors.push(vector);
  }
  const predictions = items.map((t) => sum(vectors.map((vector) => dot(ratings[0], vector) * vector[t])));
  await expectScores({ method: 'PURE_SVD', dimensions: 3 }, shares(predictions));
});

test('EASE regresses each item on the others, and explains by those weights', async () => {
  const weights = items.map((t) => regression(t, 3));
  await expectScores({ method: 'EASE', regularisation: 3 }, shares(weights.map((to) => dot(ratings[0], to))));

  const { results } = await log.rank([item('i0'), item('i1')], {}, { explain: true });
  for (const { key, score, explanation } of results) {
    const [first, second] = weights[key.slice(1)];
    expect(Object.fromEntries(explanation.seeds.map((seed) => [seed.key, seed.score]))).toEqual(
      closeTo({ i0: (score * first) / (first + second), i1: (score * second) / (first + second) }),
    );
  }
  expect(results.some(({ explanation }) => explanation.seeds.at(-1).score < 0)).toBe(true);
});

test.each([0, 0.4, 1])(
  'decay and a saturation of %d shape the graph, built or updated',
  async (saturation) => {
    const saturated = decayed(3).map((row) => row.map((count) => count && count ** (1 - saturation)));
    const settings = { saturation, eventHalfLifeDays: 3 };
    await expectScores(settings, walk(saturated, 0.85));
    const some = events.slice(0, 50);
    await log.write('eventsDelete', { ids: some.map(({ id }) => id) });
    await log.rank([user('u0')]);
    await log.record(...some.toReversed().map((event) => ({ ...event, id: null })));
    await expectScores(settings, walk(saturated, 0.85));
  },
);
