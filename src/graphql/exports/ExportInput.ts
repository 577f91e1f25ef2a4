import { Field, InputType, Int } from 'type-graphql';
import { type ExportRequest, exportSubjects } from '../../features/jobs/exports/ExportRequest.js';
import { describedEnum } from '../common/describedEnum.js';

const ExportSubject = describedEnum('ExportSubject', 'What an export holds.', exportSubjects);
const ExportFormat = describedEnum('ExportFormat', 'How rows are written.', {
  CSV: 'Comma-separated, with a header. Text that a spreadsheet would run gets an apostrophe in front.',
  JSONL: 'A JSON object on each line.',
});

@InputType({ description: 'What to export.' })
export class ExportInput implements ExportRequest {
  @Field(() => ExportSubject, { description: 'What the file holds.' })
  subject!: ExportRequest['subject'];

  @Field(() => ExportFormat, {
    nullable: true,
    description: 'Of rankings, events and entities. CSV by default.',
  })
  format?: ExportRequest['format'];

  @Field(() => String, { nullable: true, description: 'For ENTITIES and RANKINGS: a logged domain.' })
  domain?: string | null;

  @Field(() => String, { nullable: true, description: 'For RANKINGS. `items` by default.' })
  recommender?: string | null;

  @Field(() => Int, {
    nullable: true,
    description: 'For RANKINGS: how many results for each. 10 by default.',
  })
  first?: number | null;
}
