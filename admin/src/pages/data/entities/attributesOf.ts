/** An entity's attributes, as names and text. */
export function attributesOf({ attributes }: { attributes: unknown }): [name: string, value: string][] {
  return Object.entries(attributes as object).map(([name, value]) => [name, [value].flat().join(', ')]);
}
