import { EventsResolver } from './EventsResolver.js';

export const resolvers = [EventsResolver];
