import { useDebouncedValue } from '@mantine/hooks';
import { useMemo } from 'react';

/** A JSON value once it has stopped changing for a moment, so that typing or sliding asks once. */
export function useSettled<Value>(value: Value, milliseconds = 200): Value {
  const [text] = useDebouncedValue(JSON.stringify(value), milliseconds);
  return useMemo(() => JSON.parse(text), [text]);
}
