// Loaded into a server with --import. A request whose body asks for it keeps the event loop busy.
const parse = JSON.parse;
const clock = new Int32Array(new SharedArrayBuffer(4));
JSON.parse = (...args) => {
  const value = parse(...args);
  if (value?.variables?.busyMilliseconds) Atomics.wait(clock, 0, 0, value.variables.busyMilliseconds);
  return value;
};
