import { Autocomplete, Checkbox, Select, SimpleGrid, TagsInput } from '@mantine/core';
import type { Schema } from '../../api/graphql';
import { Panel } from '../../components/Panel';
import type { Preview } from './Preview';
import type { Source } from './Source';
import type { Options } from './useReading';

const timeFormats: Record<Schema<'TimeFormat'>, string> = {
  ISO: 'Year first: 2021-01-29',
  DAY_FIRST: 'Day first: 29/01/2021',
  MONTH_FIRST: 'Month first: 01/29/2021',
  MONTH_NAME: 'Month by name: 29 Jan 2021',
  YEAR: 'Year alone: 2021',
  EXCEL: 'Excel’s numbers: 44225.29',
  EPOCH_SECONDS: 'Seconds since 1970',
  EPOCH_MILLISECONDS: 'Milliseconds since 1970',
  EPOCH_MICROSECONDS: 'Microseconds since 1970',
};
const decimalMarks = { POINT: 'Point: 1,234.5', COMMA: 'Comma: 1.234,5' };
const zones = ['UTC', ...Intl.supportedValuesOf('timeZone').filter((zone) => zone !== 'UTC')];

interface Props {
  source: Source;
  preview?: Preview;
  options: Options;
  onChange(changes: Options): void;
}

export function ReadingOptions({ source: { kind, isNew }, preview, options, onChange }: Props) {
  const choice = (name: 'timeFormat' | 'decimal', label: string, choices: Record<string, string>) => (
    <Select
      label={label}
      placeholder="Told from the file"
      clearable
      allowDeselect
      data={Object.entries(choices).map(([value, words]) => ({ value, label: words }))}
      value={options[name] ?? null}
      onChange={(value) => onChange({ [name]: value })}
    />
  );
  const text = (name: 'encoding' | 'delimiter' | 'domain' | 'listSeparator') => ({
    value: options[name] ?? '',
    onChange: (value: string) => onChange({ [name]: value || null }),
  });
  const list = (name: 'where' | 'columns') => ({
    value: options[name] ?? [],
    onChange: (values: string[]) => onChange({ [name]: values.length > 0 ? values : null }),
  });
  const sheets = preview?.layout.sheets;

  return (
    <Panel title="How the file is read" hint="Most files need none of these.">
      <SimpleGrid cols={{ base: 1, xs: 2, lg: 4 }} spacing="sm">
        {sheets && (
          <Select
            label="Sheet"
            data={sheets}
            value={options.sheet ?? preview.layout.sheet}
            onChange={(sheet) => onChange({ sheet })}
          />
        )}
        {kind === 'events' ? (
          <>
            <Select
              label={isNew ? 'Time zone (fixed once imported)' : 'Time zone'}
              searchable
              data={zones}
              value={options.timeZone ?? preview?.timeZone ?? 'UTC'}
              onChange={(timeZone) => onChange({ timeZone })}
            />
            {choice('timeFormat', 'Date format', timeFormats)}
          </>
        ) : (
          <>
            <Autocomplete label="Domain that it describes" placeholder="The items" {...text('domain')} />
            <Autocomplete
              label="Between the values of a list"
              placeholder="|"
              data={['|', ',', ';']}
              {...text('listSeparator')}
            />
          </>
        )}
        {choice('decimal', 'Decimal mark', decimalMarks)}
        <Autocomplete
          label="Separator"
          placeholder="Told from the file"
          data={[',', ';', 'tab', '|']}
          {...text('delimiter')}
        />
        <Autocomplete
          label="Encoding"
          placeholder="utf-8"
          data={['windows-1252', 'utf-16le', 'shift_jis', 'gb18030']}
          {...text('encoding')}
        />
        <TagsInput label="Column names" placeholder="If there is no header" {...list('columns')} />
        <TagsInput
          label="Only rows where"
          placeholder="Such as Quantity>0"
          splitChars={[]}
          {...list('where')}
        />
      </SimpleGrid>
      {kind === 'events' && !isNew && (
        <Checkbox
          label="Add rows that look like earlier ones"
          description="Only if the import is refused for that, and you know that they are new."
          checked={Boolean(options.append)}
          onChange={(event) => onChange({ append: event.target.checked })}
        />
      )}
    </Panel>
  );
}
