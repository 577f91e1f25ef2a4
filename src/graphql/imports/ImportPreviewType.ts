import { Field, Int, ObjectType } from 'type-graphql';
import { JSONScalar } from '../common/index.js';
import { ImportProblemType } from './ImportProblemType.js';

@ObjectType('FileLayout', { description: 'What kind of file it is.' })
class FileLayoutType {
  @Field(() => String, { description: '`delimited`, `json`, `excel` or `parquet`.' })
  format!: string;

  @Field(() => String, { nullable: true, description: 'Of a delimited file.' })
  delimiter?: string | null;

  @Field(() => String, { nullable: true, description: 'The sheet that is read.' })
  sheet?: string | null;

  @Field(() => [String], { nullable: true, description: "All of a workbook's sheets." })
  sheets?: string[] | null;
}

@ObjectType('PreviewColumn', { description: 'How a column would be read.' })
class PreviewColumnType {
  @Field(() => String, { description: 'Empty if the header gives it none.' })
  name!: string;

  @Field(() => String, {
    nullable: true,
    description:
      'A role such as `user`, or `domain`, `key`, `attribute` or `ignored`. Null if the reading stopped before that.',
  })
  use!: string | null;

  @Field(() => String, { nullable: true, description: 'The domain that it fills.' })
  domain!: string | null;

  @Field(() => String, {
    nullable: true,
    description: "A time format, a decimal mark, or an attribute's kind.",
  })
  format!: string | null;

  @Field(() => Int, { nullable: true, description: 'The different keys in the rows that were checked.' })
  valueCount!: number | null;

  @Field(() => String, {
    nullable: true,
    description: 'The role that its name suggests. It plays it only if an option says so.',
  })
  guessedRole!: string | null;
}

@ObjectType('SampleRow', { description: 'One of the first rows.' })
class SampleRowType {
  @Field(() => Int, { description: 'Where it starts, from 1.' })
  line!: number;

  @Field(() => [String], { description: 'As they are in the file.' })
  cells!: string[];

  @Field(() => String, { nullable: true, description: 'The instant that its time was read as, in ISO 8601.' })
  time!: string | null;
}

@ObjectType('PreviewError', { description: 'What would stop an import.' })
class PreviewErrorType {
  @Field(() => String, { description: 'The cause.' })
  message!: string;

  @Field(() => String, { nullable: true, description: 'The option that is at fault, or that would mend it.' })
  option!: string | null;
}

@ObjectType('ImportPreview', { description: 'How a file would be read.' })
export class ImportPreviewType {
  @Field(() => FileLayoutType, { description: 'What kind of file it is.' })
  layout!: FileLayoutType;

  @Field(() => [PreviewColumnType], { description: "In the file's order." })
  columns!: PreviewColumnType[];

  @Field(() => [SampleRowType], { description: 'The first rows.' })
  sampleRows!: SampleRowType[];

  @Field(() => Int, { description: 'The rows that were checked.' })
  rowCount!: number;

  @Field(() => Boolean, { description: 'Whether those are all.' })
  complete!: boolean;

  @Field(() => Int, { description: 'Those that did not meet a condition.' })
  filteredCount!: number;

  @Field(() => Int, { description: 'Those that have a fault.' })
  badRowCount!: number;

  @Field(() => [ImportProblemType], { description: 'Their faults, by kind.' })
  problems!: ImportProblemType[];

  @Field(() => String, { nullable: true, description: 'Of times without an offset. Null for a catalogue.' })
  timeZone!: string | null;

  @Field(() => JSONScalar, { description: 'The options that were not given but remembered, by name.' })
  recalled!: unknown;

  @Field(() => String, {
    nullable: true,
    description: 'How the header differs from the remembered one. Null if it does not, or with `fresh`.',
  })
  headerDifference!: string | null;

  @Field(() => [String], { description: 'What deserves a look, but stops nothing.' })
  warnings!: string[];

  @Field(() => PreviewErrorType, { nullable: true, description: 'Null if these rows would be imported.' })
  error!: PreviewErrorType | null;
}
