import { hash } from 'node:crypto';

export function digestOfPart(lines: string[] | undefined): string {
  return lines ? hash('sha256', lines.join('\n')).slice(0, 12) : 'absent';
}
