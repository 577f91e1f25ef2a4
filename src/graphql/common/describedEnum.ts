import { registerEnumType } from 'type-graphql';

/** Registers an enum from each value's description. The API spells `day-first` as `DAY_FIRST`, and resolvers do not. */
export function describedEnum<Value extends string>(
  name: string,
  description: string,
  values: Record<Value, string>,
): Record<string, Value> {
  const nameOf = (value: string): string => value.toUpperCase().replaceAll('-', '_');
  const entries = Object.entries<string>(values);
  const type = Object.fromEntries(entries.map(([value]) => [nameOf(value), value as Value]));
  const valuesConfig = Object.fromEntries(
    entries.map(([value, text]) => [nameOf(value), { description: text }]),
  );
  registerEnumType(type, { name, description, valuesConfig });
  return type;
}
