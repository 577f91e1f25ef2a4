import { Text } from '@mantine/core';
import { Failure } from '../../api/Failure';
import { Problem } from '../../components/Problem';
import { format } from '../../text/format';
import { withLabels } from '../../text/withLabels';
import type { Preview } from './Preview';
import type { Source } from './Source';
import { Warnings } from './Warnings';

/** What the dry run found. */
export function Findings({ preview, source, uses }: { preview: Preview; source: Source; uses: string[] }) {
  const { error, rowCount, complete, badRowCount, filteredCount, problems, warnings } = preview;
  const checked = `${complete ? 'all' : 'the first'} ${format.count(rowCount, 'row')}`;
  const faults = problems.map(({ message }) => message);
  if (error) {
    const skippable = badRowCount > 0 && badRowCount < rowCount - filteredCount;
    const count = `Checked ${checked}, and found ${format.number(badRowCount)} bad. Mend the file, or tick “Skip bad rows”.`;
    return (
      <Problem
        failure={
          new Failure(withLabels(skippable ? [count, ...faults].join('\n') : error.message), 'BAD_USER_INPUT')
        }
      />
    );
  }

  const lacksRoles =
    source.isNew && source.kind === 'events' && !(uses.includes('user') && uses.includes('item'));
  const advice =
    'Choose a User and an Item column, and Meander sets up recommenders for you. They cannot be chosen later.';
  return (
    <>
      <Text role="status">
        Checked {checked}: {badRowCount > 0 ? `${format.number(badRowCount)} will be skipped` : 'none is bad'}
        {filteredCount > 0 && `, and your conditions leave out ${format.number(filteredCount)}`}.
      </Text>
      <Warnings messages={[...(lacksRoles ? [advice] : []), ...faults, ...warnings]} />
    </>
  );
}
