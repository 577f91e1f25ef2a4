import { Field, InputType } from 'type-graphql';
import { DecimalMarkEnum } from './formatEnums.js';

/** A field here, or in a subclass, reaches the importer as its option of the same name. */
@InputType()
export class ReadingInput {
  @Field(() => String, { nullable: true, description: 'Such as `windows-1252`. UTF-8 by default.' })
  encoding?: string | null;

  @Field(() => String, {
    nullable: true,
    description: 'One character, or `tab`. Told from the file by default.',
  })
  delimiter?: string | null;

  @Field(() => String, { nullable: true, description: 'Of a workbook. The first by default.' })
  sheet?: string | null;

  @Field(() => [String], { nullable: true, description: "The columns' names, for a file with no header." })
  columns?: string[] | null;

  @Field(() => [String], { nullable: true, description: 'Columns to leave out.' })
  ignore?: string[] | null;

  @Field(() => String, {
    nullable: true,
    description: "The column of the items' or entities' names, as people know them.",
  })
  label?: string | null;

  @Field(() => [String], {
    nullable: true,
    description: 'Conditions that a row must all meet, such as `Quantity>0`.',
  })
  where?: string[] | null;

  @Field(() => DecimalMarkEnum, { nullable: true, description: 'Told from each column by default.' })
  decimal?: string | null;

  @Field(() => String, {
    nullable: true,
    description: "Of times without an offset, and of a new dataset. The dataset's by default, or UTC.",
  })
  timeZone?: string | null;

  @Field(() => Boolean, {
    nullable: true,
    description: "Import the good rows, and offer the bad ones among the job's files.",
  })
  skipBadRows?: boolean | null;

  @Field(() => Boolean, {
    nullable: true,
    description: 'Go on although the header is not the one that the dataset remembers.',
  })
  acceptHeader?: boolean | null;

  @Field(() => Boolean, {
    nullable: true,
    description: 'Use none of the options that the dataset remembers from earlier imports.',
  })
  fresh?: boolean | null;
}
