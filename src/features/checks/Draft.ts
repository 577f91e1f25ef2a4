/** Input in which any part may be left out. Null means the same. */
export type Draft<T> = { [Name in keyof T]?: T[Name] | null };
