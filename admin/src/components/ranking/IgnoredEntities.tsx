import { Text } from '@mantine/core';
import { domainLabel } from '../../text/domainLabel';
import type { Ranked } from './Ranked';

const reasons = {
  UNKNOWN: 'is not in this dataset',
  NO_FACTOR: 'is not used by any factor of this recommender',
  NO_NODE: 'has no events that match this request',
};

export function IgnoredEntities({ unused }: { unused: Ranked['unused'] }) {
  return unused.map(({ domain, key, reason }, index) => (
    <Text key={index} size="xs" c="dimmed" mt={4}>
      No effect: {domainLabel(domain)} “{key}” {reasons[reason]}.
    </Text>
  ));
}
