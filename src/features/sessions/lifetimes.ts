export const lifetimes = { sessionMinutes: 12 * 60, linkMinutes: 15 } as const;
