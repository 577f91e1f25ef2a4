const fields = new Map([
  ['`timeFormat`', '“Date format”'],
  ['`timeZone`', '“Time zone”'],
  ['`encoding`', '“Encoding”'],
  ['`delimiter`', '“Separator”'],
  ['`decimal`', '“Decimal mark”'],
  ['`sheet`', '“Sheet”'],
  ['`columns`', '“Column names”'],
  ['`where`', '“Only rows where”'],
  ['`skipBadRows`', '“Skip bad rows”'],
  ['`append`', '“Add rows that look like earlier ones”'],
  ['`ignore`', '“Leave out”'],
  ['`user`', '“User”'],
  ['`item`', '“Item”'],
  ['`time`', '“Time”'],
  ['`weight`', '“Weight”'],
  ['`id`', '“Event id”'],
  ['`type`', '“Event type”'],
  ['`rating`', '“Rating”'],
  ['`label`', '“Name to show”'],
  ['`key`', '“Key”'],
  ['`list`', '“List”'],
  ['`text`', '“Text”'],
]);

/** An import's messages name the API's fields. Here they name the form's fields, and quoted text stays as it is. */
export function withLabels(message: string): string {
  return message.replace(/"[^"]*"|\b[Pp]ass (?=`)|`\w+`/g, (found) =>
    /^pass/i.test(found) ? found.replace('Pass', 'Use').replace('pass', 'use') : (fields.get(found) ?? found),
  );
}
