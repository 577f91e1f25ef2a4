import { useDataset } from '../../api/useDataset';
import { useSuggestions } from '../../api/useSuggestions';
import { useRoute } from '../../routing/useRoute';
import { type Kind, type KindName, kinds } from './kinds';
import { pageSizes, type Question, seenChoices, strategies } from './Question';

const contextPrefix = 'with.';

/** Reads and writes the question in the address. The busiest users and item make each kind start with an answer. */
export function useQuestion() {
  const dataset = useDataset();
  const route = useRoute();
  const { params } = route;
  const samples = [useSuggestions(dataset.userDomain, ''), useSuggestions(dataset.itemDomain, '')];
  const [users, items] = samples.map(({ suggestions = [] }) => suggestions.map(({ key }) => key));

  const recommendersFor = (kind: KindName) => {
    const { ranks }: Kind = kinds[kind];
    return dataset.recommenders
      .filter(({ target }) => !ranks || target === dataset[ranks])
      .map(({ name }) => name);
  };
  const possible = (Object.keys(kinds) as KindName[]).filter((kind) => recommendersFor(kind).length > 0);
  const oneOf = <Choice extends string>(name: string, choices: Choice[], usual = choices[0]) =>
    choices.find((choice) => choice === params.get(name)) ?? usual;

  const kind = oneOf('kind', possible, possible[0] ?? 'any');
  const recommenders = recommendersFor(kind);
  const recommender = oneOf(
    'recommender',
    recommenders,
    recommenders.find((name) => /^(items|users)$/.test(name)),
  );
  const question: Question = {
    kind,
    recommender,
    compare: recommenders.find((name) => name === params.get('compare') && name !== recommender) ?? null,
    users: params.has('kind') ? params.getAll('user') : users.slice(0, 1),
    items: params.getAll('item'),
    context: [...params]
      .filter(([name]) => name.startsWith(contextPrefix))
      .map(([name, key]) => ({ domain: name.slice(contextPrefix.length), key })),
    at: params.get('at'),
    strategy: oneOf('strategy', Object.keys(strategies) as Question['strategy'][]),
    biases: params.getAll('bias'),
    seen: oneOf('seen', Object.keys(seenChoices) as Question['seen'][]),
    first: oneOf('first', pageSizes),
  };

  function change(changes: Partial<Question>) {
    const { users: user, items: item, biases: bias, context, ...rest } = { ...question, ...changes };
    const byDomain = [...Map.groupBy(context, ({ domain }) => contextPrefix + domain)];
    const entities = byDomain.map(([name, refs]) => [name, refs.map(({ key }) => key)]);
    route.replace({ ...rest, user, item, bias, ...Object.fromEntries(entities) });
  }

  function changeKind(next: KindName) {
    const fill = (given: string[], more: string[], count: number) =>
      [...new Set([...given, ...more])].slice(0, Math.max(count, given.length));
    change({
      kind: next,
      users: next === 'group' ? fill(question.users, users, 2) : fill(question.users.slice(0, 1), users, 1),
      items: fill(question.items, items, 1),
    });
  }

  const ready = !dataset.userDomain || Boolean(samples[0].suggestions ?? samples[0].failure);
  return { question, ready, possible, recommenders, change, changeKind };
}
