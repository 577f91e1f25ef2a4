import { Badge, Group, Stack, Text } from '@mantine/core';
import { SearchX } from 'lucide-react';
import { graphql } from '../../../api/graphql';
import { useApi } from '../../../api/useApi';
import { useDataset } from '../../../api/useDataset';
import { Empty } from '../../../components/Empty';
import { Facts } from '../../../components/Facts';
import type { EntityRef } from '../../../components/fields/EntitiesField';
import { Loaded } from '../../../components/Loaded';
import { attributesOf } from './attributesOf';
import { EntityActions } from './EntityActions';
import { EntityHistory } from './EntityHistory';
import { Neighbours } from './Neighbours';

const Entity = graphql(`
  query Entity($dataset: String!, $domain: String!, $key: String!) {
    entity(dataset: $dataset, domain: $domain, key: $key) {
      domain
      key
      label
      hidden
      attributes
    }
  }
`);

export function EntityDetails({ subject, onErased }: { subject: EntityRef; onErased(): void }) {
  const answer = useApi(Entity, { dataset: useDataset().name, ...subject });
  return (
    <Loaded answer={answer}>
      {({ entity }) => {
        if (!entity)
          return <Empty icon={SearchX} title="Not in this dataset" hint="It may have been erased." />;
        const ref = { domain: entity.domain, key: entity.key };
        return (
          <Stack>
            <Group gap="xs">
              <Text size="xl" fw={650} miw={0}>
                {entity.label}
              </Text>
              {entity.hidden && <Badge color="gray">Hidden</Badge>}
            </Group>
            <Facts facts={attributesOf(entity)} />
            <EntityActions entity={ref} hidden={entity.hidden} onErased={onErased} />
            <Neighbours entity={ref} />
            <EntityHistory entity={ref} />
          </Stack>
        );
      }}
    </Loaded>
  );
}
