import type { LoggedEvent } from './EventLog.js';
import type { EventTable } from './EventTable.js';

export function eventAt({ codes, times, weights, typeIds, ratings }: EventTable, index: number): LoggedEvent {
  return {
    codes: codes.map((column) => column[index]),
    time: times[index],
    weight: weights[index],
    typeId: typeIds[index],
    rating: ratings?.[index] ?? NaN,
  };
}
