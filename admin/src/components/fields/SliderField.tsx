import { Group, Input, Slider, type SliderProps, Text } from '@mantine/core';

interface Props extends SliderProps {
  title: string;
  hint?: string;
  value: number;
  /** How the value is written. */
  show?(value: number): string;
  /** What its two ends mean. */
  ends?: [string, string];
}

export function SliderField({ title, hint, show = String, ends, ...slider }: Props) {
  return (
    <div>
      <Group justify="space-between" wrap="nowrap">
        <Text fw={500}>{title}</Text>
        <Text fw={650}>{show(slider.value)}</Text>
      </Group>
      {hint && <Input.Description>{hint}</Input.Description>}
      <Slider mt={8} label={null} thumbLabel={title} thumbValueText={show} {...slider} />
      {ends && (
        <Group justify="space-between" mt={4}>
          {ends.map((end) => (
            <Text key={end} size="xs" c="dimmed">
              {end}
            </Text>
          ))}
        </Group>
      )}
    </div>
  );
}
