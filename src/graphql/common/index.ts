import 'reflect-metadata';

export { type Connection, connectionOf } from './connectionOf.js';
export { DateTimeScalar } from './DateTimeScalar.js';
export { EntityRef } from './EntityRef.js';
export { EntityRefInput } from './EntityRefInput.js';
export { JSONScalar } from './JSONScalar.js';
export { PageArgs } from './PageArgs.js';
export { paginate } from './paginate.js';
export { Payload } from './Payload.js';
export { SeedInput } from './SeedInput.js';
export { UserError } from './UserError.js';
export { withUserErrors } from './withUserErrors.js';
