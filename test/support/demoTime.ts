/** The demo is a year of events up to some moment, and every moment gives another log. Tests all take this one. */
export const demoTime = new Date('2026-12-15T18:00:00Z');
