import { Divider, MultiSelect, Select, Text } from '@mantine/core';
import { useDataset } from '../../api/useDataset';
import { ChoiceField } from '../../components/fields/ChoiceField';
import { EntitiesField } from '../../components/fields/EntitiesField';
import { EntityPicker } from '../../components/fields/EntityPicker';
import { TimeField } from '../../components/fields/TimeField';
import { Panel } from '../../components/Panel';
import { type Kind, kinds } from './kinds';
import { pageSizes, type Question, seenChoices, strategies } from './Question';

interface Props {
  question: Question;
  recommenders: string[];
  onChange(changes: Partial<Question>): void;
}

export function QuestionForm({ question, recommenders, onChange }: Props) {
  const { userDomain, itemDomain, biases } = useDataset();
  const kind: Kind = kinds[question.kind];
  const free = kind.context === 'query';
  const others = recommenders.filter((name) => name !== question.recommender);
  return (
    <Panel>
      <Text c="dimmed">{kind.hint}</Text>
      {kind.users && userDomain && (
        <EntityPicker
          label={kind.users === 'several' ? 'Users' : 'User'}
          domain={userDomain}
          single={kind.users !== 'several'}
          value={question.users}
          onChange={(users) => onChange({ users })}
        />
      )}
      {kind.users === 'several' && (
        <ChoiceField
          label="How to decide"
          choices={strategies}
          value={question.strategy}
          onChange={(strategy) => onChange({ strategy })}
        />
      )}
      {kind.items && itemDomain && (
        <EntityPicker
          label="Items"
          domain={itemDomain}
          value={question.items}
          onChange={(items) => onChange({ items })}
        />
      )}
      {kind.context && (
        <>
          <EntitiesField
            label={free ? 'Entities' : 'Context'}
            add={free ? 'Add a domain' : 'Add context'}
            only={({ role }) => free || !role}
            value={question.context}
            onChange={(context) => onChange({ context })}
          />
          <TimeField
            label="When"
            description={`In your own time zone. Empty means ${free ? 'no time' : 'now'}.`}
            value={question.at}
            onChange={(at) => onChange({ at })}
          />
        </>
      )}
      <Divider my={4} />
      <Select
        label="Recommender"
        data={recommenders}
        value={question.recommender}
        onChange={(name) => name && onChange({ recommender: name })}
      />
      {others.length > 0 && (
        <Select
          label="Compare with"
          placeholder="Nothing"
          data={others}
          clearable
          allowDeselect
          value={question.compare}
          onChange={(compare) => onChange({ compare })}
        />
      )}
      {kind.context && biases.length + question.biases.length > 0 && (
        <MultiSelect
          label="Extra biases"
          placeholder="Choose…"
          data={biases.map(({ name }) => name)}
          value={question.biases}
          onChange={(names) => onChange({ biases: names })}
        />
      )}
      <div className="fields">
        <ChoiceField
          label="Already seen"
          flex="3 1 10rem"
          choices={seenChoices}
          value={question.seen}
          onChange={(seen) => onChange({ seen })}
        />
        <Select
          label="Show"
          flex="1 1 4rem"
          data={pageSizes}
          value={question.first}
          onChange={(first) => first && onChange({ first })}
        />
      </div>
    </Panel>
  );
}
