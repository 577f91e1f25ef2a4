import { Field, Int, ObjectType } from 'type-graphql';
import { ImportSummaryType } from './ImportSummaryType.js';

@ObjectType('ImportedAttribute', { description: 'An attribute that a file filled.' })
class ImportedAttributeType {
  @Field(() => String, { description: "The column's name." })
  name!: string;

  @Field(() => String, { description: '`TEXT`, `NUMBER` or `LIST`.' })
  kind!: string;
}

@ObjectType('CatalogueImportSummary', { description: 'What an import of a catalogue did.' })
export class CatalogueImportSummaryType extends ImportSummaryType {
  @Field(() => String, { description: 'The domain that it described.' })
  domain!: string;

  @Field(() => Int, { description: 'The different entities in the file, apart from erased ones.' })
  count!: number;

  @Field(() => Int, { description: 'Those of them that were new or different.' })
  changedCount!: number;

  @Field(() => Int, { description: 'Those that `hideMissing` hid.' })
  hiddenCount!: number;

  @Field(() => String, { description: 'The column of keys.' })
  keyColumn!: string;

  @Field(() => String, { nullable: true, description: 'The column of labels.' })
  labelColumn!: string | null;

  @Field(() => [ImportedAttributeType], { description: 'The other columns.' })
  attributes!: ImportedAttributeType[];
}
