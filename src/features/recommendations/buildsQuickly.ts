import type { Replica } from '../live/Replica.js';

const QUICK_BUILD_EVENTS = 200_000;

/** Whether its graphs build in a blink, so that queries may as well wait for them. */
export const buildsQuickly = (replica: Replica): boolean => replica.events.size <= QUICK_BUILD_EVENTS;
