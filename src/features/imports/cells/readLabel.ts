import { checkText } from '../../entities/checkText.js';

export function readLabel(text: string): string {
  const label = text.trim();
  checkText(label, 'A label', ['label']);
  return label;
}
