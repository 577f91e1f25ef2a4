import { Field, Float, Int, ObjectType } from 'type-graphql';
import { JSONScalar } from '../common/index.js';
import { TimeFormatEnum } from './formatEnums.js';
import { ImportSummaryType } from './ImportSummaryType.js';

@ObjectType('ImportedDomain', { description: 'A domain that a file filled.' })
class ImportedDomainType {
  @Field(() => String, { description: "The domain's name." })
  name!: string;

  @Field(() => Int, { description: 'Its different keys in the file.' })
  valueCount!: number;

  @Field(() => Boolean, { description: 'Whether it is new to the dataset.' })
  added!: boolean;
}

@ObjectType('ImportRepeats', { description: 'Whether `items` recommends what a user has already had.' })
class ImportRepeatsType {
  @Field(() => Boolean, { description: 'Whether it does.' })
  allowed!: boolean;

  @Field(() => String, {
    description: 'What decided: the `option`, the `file`, or `kept` for the setting as it was.',
  })
  basis!: string;

  @Field(() => Float, { description: 'Of the rows, those that repeat a user, item and type.' })
  share!: number;
}

@ObjectType('EventImportSummary', { description: 'What an import of events did.' })
export class EventImportSummaryType extends ImportSummaryType {
  @Field(() => Int, { description: 'Rows that became events.' })
  addedCount!: number;

  @Field(() => Int, { description: 'Rows that were events already.' })
  alreadyThereCount!: number;

  @Field(() => Int, { description: 'Stored events that `replace` removed.' })
  replacedCount!: number;

  @Field(() => Int, { description: 'Items that got a label.' })
  labelledCount!: number;

  @Field(() => JSONScalar, { description: 'The column that played each role, by role.' })
  roles!: unknown;

  @Field(() => [ImportedDomainType], { description: 'The domains that it filled.' })
  domains!: ImportedDomainType[];

  @Field(() => [String], { description: 'The event types that it created.' })
  addedEventTypes!: string[];

  @Field(() => String, { description: 'In which times without an offset were read.' })
  timeZone!: string;

  @Field(() => TimeFormatEnum, { nullable: true, description: 'Null for a file with no times.' })
  timeFormat!: string | null;

  @Field(() => ImportRepeatsType, { nullable: true, description: 'Null without an `items` recommender.' })
  repeats!: ImportRepeatsType | null;
}
