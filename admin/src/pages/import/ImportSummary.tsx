import { graphql } from '../../api/graphql';
import { useApi } from '../../api/useApi';
import { Facts } from '../../components/Facts';
import { Loaded } from '../../components/Loaded';
import { format } from '../../text/format';
import { Warnings } from './Warnings';

const Summary = graphql(`
  query ImportSummary($id: ID!) {
    job(id: $id) {
      eventImport {
        rowCount
        addedCount
        alreadyThereCount
        filteredCount
        erasedCount
        rejectedCount
        warnings
        problems {
          message
        }
        repeats {
          allowed
        }
      }
      catalogueImport {
        rowCount
        changedCount
        filteredCount
        erasedCount
        rejectedCount
        warnings
        problems {
          message
        }
      }
    }
  }
`);

export function ImportSummary({ id }: { id: string }) {
  const answer = useApi(Summary, { id });
  return (
    <Loaded answer={answer}>
      {({ job }) => {
        const { eventImport: events, catalogueImport: catalogue } = job ?? {};
        const summary = events ?? catalogue;
        if (!summary) return null;
        const counts = {
          'Rows read': summary.rowCount,
          'Events added': events?.addedCount,
          'Entries added or changed': catalogue?.changedCount,
          'Already there': events?.alreadyThereCount || undefined,
          'Left out by your conditions': summary.filteredCount || undefined,
          'Left out, as erased': summary.erasedCount || undefined,
          'Bad rows skipped': summary.rejectedCount || undefined,
        };
        const facts = Object.entries(counts).flatMap(([name, count]): [string, string][] =>
          count === undefined ? [] : [[name, format.number(count)]],
        );
        if (events?.repeats)
          facts.push([
            'What someone has already had',
            events.repeats.allowed ? 'Can be recommended again' : 'Is left out of their results',
          ]);
        return (
          <>
            <Facts facts={facts} />
            <Warnings messages={[...summary.problems.map(({ message }) => message), ...summary.warnings]} />
          </>
        );
      }}
    </Loaded>
  );
}
