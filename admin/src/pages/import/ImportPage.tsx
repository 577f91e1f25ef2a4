import { Stepper } from '@mantine/core';
import { useState } from 'react';
import { useDatasetNames } from '../../api/useDatasetNames';
import { Page } from '../../components/Page';
import { useRoute } from '../../routing/useRoute';
import { ChooseFile } from './ChooseFile';
import { ImportProgress } from './ImportProgress';
import { PastImports } from './PastImports';
import { ReviewFile } from './ReviewFile';
import type { Source } from './Source';

export default function ImportPage() {
  const route = useRoute();
  const { names, chosen } = useDatasetNames();
  const [source, setSource] = useState<Source | null>(null);
  const job = route.params.get('job');
  const restart = () => {
    setSource(null);
    route.replace({});
  };

  return (
    <Page
      title="Import"
      hint="Bring in a log of events, or a catalogue that names and describes what is in it."
    >
      <Stepper active={job ? 2 : source ? 1 : 0} size="xs" maw={560} allowNextStepsSelect={false}>
        <Stepper.Step label="Choose" />
        <Stepper.Step label="Check" />
        <Stepper.Step label="Import" />
      </Stepper>
      {job && (
        <ImportProgress id={job} onAgain={restart} onBack={source ? () => route.replace({}) : undefined} />
      )}
      {/* It stays, unseen, while its job runs, so that a failed import comes back to the same choices. */}
      {source && (
        <ReviewFile
          source={source}
          started={job !== null}
          onCancel={restart}
          onStarted={(id) => route.replace({ job: id })}
        />
      )}
      {!job && !source && (
        <>
          <ChooseFile onUploaded={setSource} />
          {chosen && names.includes(chosen) && <PastImports dataset={chosen} />}
        </>
      )}
    </Page>
  );
}
