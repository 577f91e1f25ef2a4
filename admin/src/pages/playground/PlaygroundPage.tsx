import { Button, Tabs } from '@mantine/core';
import { MousePointerClick, Waypoints } from 'lucide-react';
import { useDataset } from '../../api/useDataset';
import { DialogButton } from '../../components/DialogButton';
import { Empty } from '../../components/Empty';
import { Loading } from '../../components/Loading';
import { Page } from '../../components/Page';
import { Panel } from '../../components/Panel';
import { useRoute } from '../../routing/useRoute';
import { ComparedResults } from './ComparedResults';
import { CsvDownload } from './CsvDownload';
import { ExplainedResults } from './ExplainedResults';
import { type KindName, kinds } from './kinds';
import { QuestionForm } from './QuestionForm';
import { requestOf } from './Request';
import { Snippets } from './Snippets';
import { useQuestion } from './useQuestion';

export default function PlaygroundPage() {
  const dataset = useDataset();
  const route = useRoute();
  const { question, ready, possible, recommenders, change, changeKind } = useQuestion();
  const request = requestOf(dataset.name, question);

  if (possible.length === 0) {
    return (
      <Page title="Playground">
        <Empty
          icon={Waypoints}
          title="No recommender yet"
          hint="A recommender decides what is ranked, and how."
        >
          <Button component="a" href={route.href('recommenders')}>
            Go to recommenders
          </Button>
        </Empty>
      </Page>
    );
  }
  if (!ready) return <Loading />;

  const actions = request && (
    <>
      <DialogButton label="Download CSV" variant="default">
        {(close) => <CsvDownload request={request} name={question.kind} onDone={close} />}
      </DialogButton>
      <DialogButton label="Copy as code" variant="default">
        {() => <Snippets request={request} />}
      </DialogButton>
    </>
  );
  return (
    <Page
      title="Playground"
      hint="Ask for recommendations, and see why each one was chosen."
      actions={actions}
    >
      <Tabs value={question.kind} onChange={(kind) => changeKind(kind as KindName)}>
        <Tabs.List mb="md">
          {possible.map((kind) => (
            <Tabs.Tab key={kind} value={kind}>
              {kinds[kind].title}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        <Tabs.Panel
          key={question.kind}
          value={question.kind}
          className="split"
          style={{ '--panes': '20rem minmax(0, 1fr)' }}
        >
          <QuestionForm question={question} recommenders={recommenders} onChange={change} />
          {!request ? (
            <Panel>
              <Empty
                icon={MousePointerClick}
                title="Choose who or what to ask about"
                hint="Results appear as you choose."
              />
            </Panel>
          ) : question.compare ? (
            <ComparedResults request={request} first={question.recommender} second={question.compare} />
          ) : (
            <ExplainedResults request={request} />
          )}
        </Tabs.Panel>
      </Tabs>
    </Page>
  );
}
