import { TextInput, type TextInputProps } from '@mantine/core';

interface Props extends Omit<TextInputProps, 'value' | 'onChange'> {
  value: string | null;
  onChange(value: string | null): void;
}

/** A moment, entered in the browser's zone. It reads `value` once, so that a half-typed date is left alone. */
export function TimeField({ value, onChange, ...input }: Props) {
  const time = new Date(value ?? NaN);
  const onWallClock = new Date(time.getTime() - time.getTimezoneOffset() * 60_000);
  return (
    <TextInput
      {...input}
      type="datetime-local"
      max="9999-12-31T23:59"
      defaultValue={onWallClock.toJSON()?.slice(0, 16)}
      onChange={(event) => onChange(new Date(event.target.value).toJSON())}
    />
  );
}
