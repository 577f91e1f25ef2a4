import { Badge, Button, Fieldset, Stack, Tabs } from '@mantine/core';
import { updateRecommender } from '../../api/updateRecommender';
import { useAction } from '../../api/useAction';
import { useDataset } from '../../api/useDataset';
import { useViewer } from '../../api/useViewer';
import { ConfirmButton } from '../../components/ConfirmButton';
import { Page } from '../../components/Page';
import { Problem } from '../../components/Problem';
import { useRoute } from '../../routing/useRoute';
import { bylineOf } from './bylineOf';
import { Conflict } from './Conflict';
import { DeleteRecommender } from './DeleteRecommender';
import { DraftPreview } from './DraftPreview';
import { FactorsTab } from './factors/FactorsTab';
import { History } from './History';
import type { Recommender } from './Recommender';
import { RulesTab } from './rules/RulesTab';
import { SettingsTab } from './settings/SettingsTab';
import { usableMix } from './usableMix';
import { useDraft } from './useDraft';

const tabs = { Factors: FactorsTab, Settings: SettingsTab, Rules: RulesTab };

export function RecommenderEditor({ published }: { published: Recommender }) {
  const route = useRoute();
  const dataset = useDataset();
  const editable = useViewer().can('EDIT');
  const { base, draft, changed, change, rebase, discard } = useDraft(published);

  const publish = useAction(async () => {
    const version = await updateRecommender(dataset.name, base, { ...draft, mix: usableMix(draft) });
    discard();
    return `Version ${version} of “${published.name}” is live.`;
  });
  const overtaken = base.savedAt !== published.savedAt && !publish.busy;
  const mixBadge = draft.mix.length > 0 && (
    <Badge component="span" color="indigo" my={-4}>
      Learned mix
    </Badge>
  );

  const actions = !editable ? (
    <Badge color="gray">Your key can only look</Badge>
  ) : (
    <>
      {changed ? (
        <ConfirmButton
          question="Discard your changes?"
          consequence="The draft goes back to the published version."
          onConfirm={async () => discard()}
        >
          Discard changes
        </ConfirmButton>
      ) : (
        <DeleteRecommender recommender={published} />
      )}
      <Button disabled={!changed || overtaken} loading={publish.busy} onClick={() => publish.run()}>
        Publish
      </Button>
    </>
  );
  return (
    <Page
      title={published.name}
      hint={bylineOf(published)}
      parent={{ title: 'Recommenders', href: route.href('recommenders') }}
      actions={actions}
    >
      {overtaken && <Conflict base={base} published={published} onKeep={rebase} onDiscard={discard} />}
      {changed && publish.failure?.code !== 'CONFLICT' && <Problem failure={publish.failure} />}
      <Tabs defaultValue="Factors">
        <Tabs.List mb="md">
          {[...Object.keys(tabs), 'History'].map((title) => (
            <Tabs.Tab key={title} value={title}>
              {title} {title === 'Settings' && mixBadge}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        <div className="split">
          <div>
            {Object.entries(tabs).map(([title, Tab]) => (
              <Tabs.Panel key={title} value={title}>
                <Fieldset variant="unstyled" disabled={!editable} miw={0}>
                  <Stack>
                    <Tab name={published.name} draft={draft} onChange={editable ? change : () => {}} />
                  </Stack>
                </Fieldset>
              </Tabs.Panel>
            ))}
            <Tabs.Panel value="History">
              <History published={published} onRestored={discard} />
            </Tabs.Panel>
          </div>
          <DraftPreview published={published} draft={changed ? draft : null} />
        </div>
      </Tabs>
    </Page>
  );
}
