import { Field, ID, InputType } from 'type-graphql';
import { TimeFormatEnum } from './formatEnums.js';
import { ReadingInput } from './ReadingInput.js';

@InputType({
  description:
    'How to read an event log. A column is named by its header or its position from 1. One with no role becomes a domain.',
})
class EventImportInput extends ReadingInput {
  @Field(() => String, { nullable: true, description: 'The column of users. `user` by default.' })
  user?: string | null;

  @Field(() => String, { nullable: true, description: 'The column of items. `item` by default.' })
  item?: string | null;

  @Field(() => String, { nullable: true, description: 'The column of times. `time` by default.' })
  time?: string | null;

  @Field(() => String, { nullable: true, description: 'The column of positive weights.' })
  weight?: string | null;

  @Field(() => String, { nullable: true, description: "The column of the events' unique ids." })
  id?: string | null;

  @Field(() => String, { nullable: true, description: 'The column of event types.' })
  type?: string | null;

  @Field(() => String, { nullable: true, description: 'The column of ratings.' })
  rating?: string | null;

  @Field(() => TimeFormatEnum, {
    nullable: true,
    description: 'Needed only where the file does not settle it.',
  })
  timeFormat?: string | null;

  @Field(() => Boolean, {
    nullable: true,
    description:
      'Whether `items` recommends what a user has already had. Judged from the first file by default. Needs EDIT.',
  })
  repeats?: boolean | null;

  @Field(() => String, {
    nullable: true,
    description:
      'The stored events that the file replaces: `2021-01-01..2021-02-01`, `file` for its own span, or `all`. Needs ADMIN.',
  })
  replace?: string | null;

  @Field(() => Boolean, {
    nullable: true,
    description: 'Add rows even if they look like events that were imported with other columns or options.',
  })
  append?: boolean | null;
}

@InputType({ description: 'How to read a catalogue. A column with no role becomes an attribute.' })
class CatalogueImportInput extends ReadingInput {
  @Field(() => String, {
    nullable: true,
    description: 'The domain that it describes. The item domain by default.',
  })
  domain?: string | null;

  @Field(() => String, { nullable: true, description: 'The column of keys.' })
  key?: string | null;

  @Field(() => [String], { nullable: true, description: 'Columns that hold lists.' })
  list?: string[] | null;

  @Field(() => String, { nullable: true, description: 'Within those lists. `|` by default.' })
  listSeparator?: string | null;

  @Field(() => [String], {
    nullable: true,
    description: 'Columns that stay text even if they hold only numbers.',
  })
  text?: string[] | null;

  @Field(() => Boolean, {
    nullable: true,
    description: 'Hide the entities that the file leaves out, and show again those that it lists.',
  })
  hideMissing?: boolean | null;
}

@InputType({
  description: 'An uploaded file, and how to read it. It is an event log unless `catalogue` is given.',
})
export class ImportInput {
  @Field(() => ID, { description: 'The id that `POST /uploads` gave to this key.' })
  upload!: string;

  @Field(() => EventImportInput, { nullable: true, description: 'The options for an event log.' })
  events?: EventImportInput | null;

  @Field(() => CatalogueImportInput, {
    nullable: true,
    description: 'The options for a catalogue, which may be `{}`.',
  })
  catalogue?: CatalogueImportInput | null;
}
