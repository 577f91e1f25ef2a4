const colours = [
  'river-5',
  'indigo-4',
  'grape-4',
  'cyan-4',
  'pink-4',
  'lime-5',
  'blue-6',
  'yellow-5',
  'violet-6',
  'red-4',
  'gray-5',
];

/** Tells the parts of a chart apart. Orange is kept for biases. */
export function seriesColour(index: number): string {
  return `var(--mantine-color-${colours[index % colours.length]})`;
}
