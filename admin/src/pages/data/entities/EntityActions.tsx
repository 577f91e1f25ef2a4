import { Button, Group } from '@mantine/core';
import { graphql } from '../../../api/graphql';
import { Mistake, mutate } from '../../../api/mutate';
import { useAction } from '../../../api/useAction';
import { useDataset } from '../../../api/useDataset';
import { useViewer } from '../../../api/useViewer';
import { ConfirmButton } from '../../../components/ConfirmButton';
import type { EntityRef } from '../../../components/fields/EntitiesField';
import { Problem } from '../../../components/Problem';
import { useRoute } from '../../../routing/useRoute';

const Outcome = graphql(
  `
    fragment Outcome on EntitiesPayload {
      userErrors {
        ...Mistake
      }
    }
  `,
  [Mistake],
);

const Hide = graphql(
  `
    mutation Hide($dataset: String!, $entity: EntityRefInput!) {
      entitiesHide(dataset: $dataset, entities: [$entity]) {
        ...Outcome
      }
    }
  `,
  [Outcome],
);

const Unhide = graphql(
  `
    mutation Unhide($dataset: String!, $entity: EntityRefInput!) {
      entitiesUnhide(dataset: $dataset, entities: [$entity]) {
        ...Outcome
      }
    }
  `,
  [Outcome],
);

const Erase = graphql(
  `
    mutation Erase($dataset: String!, $entity: EntityRefInput!) {
      entityDelete(dataset: $dataset, entity: $entity) {
        ...Outcome
      }
    }
  `,
  [Outcome],
);

export function EntityActions({
  entity,
  hidden,
  onErased,
}: {
  entity: EntityRef;
  hidden: boolean;
  onErased(): void;
}) {
  const route = useRoute();
  const { canForAll } = useViewer();
  const { name: dataset, userDomain, itemDomain } = useDataset();
  const toggle = useAction(async () => {
    if (hidden) return mutate(Unhide, { dataset, entity }).then(() => 'It can be recommended again.');
    return mutate(Hide, { dataset, entity }).then(() => 'It is out of all results. Its events still count.');
  });
  const question =
    (entity.domain === userDomain && { kind: 'person', user: entity.key }) ||
    (entity.domain === itemDomain && { kind: 'related', item: entity.key });

  return (
    <>
      <Group gap="xs">
        {question && (
          <Button component="a" size="xs" variant="light" href={route.href('playground', question)}>
            See recommendations
          </Button>
        )}
        {canForAll('EDIT') && (
          <Button size="xs" variant="default" loading={toggle.busy} onClick={() => toggle.run()}>
            {hidden ? 'Show in results' : 'Hide from results'}
          </Button>
        )}
        {canForAll('ADMIN') && (
          <ConfirmButton
            size="xs"
            question={`Erase ${entity.domain} “${entity.key}”?`}
            consequence="It is erased for good, with every event that names it. Importing the log again does not bring those back."
            onConfirm={async () => {
              await mutate(Erase, { dataset, entity });
              onErased();
              return 'Erased.';
            }}
          >
            Erase
          </ConfirmButton>
        )}
      </Group>
      <Problem failure={toggle.failure} />
    </>
  );
}
