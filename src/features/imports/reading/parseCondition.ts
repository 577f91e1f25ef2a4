import { erasedText } from '../erasedText.js';
import { refusal } from '../refusal.js';

export interface Condition {
  column: string;
  operator: '=' | '!=' | '<' | '<=' | '>' | '>=';
  value: string;
}

/** Such as `Quantity>0`, `rating >= 4` or `Country="United Kingdom"`. */
export function parseCondition(text: string): Condition {
  if (text === erasedText) {
    const message =
      'A remembered condition named an entity that has since been erased. Give the conditions again with --where.';
    throw refusal(message, 'where');
  }
  const match = /^([^<>=]+?)(<=|>=|!=|==|=|<|>)(?![<>=])(.*)$/s.exec(text);
  if (!match) {
    const message = `--where takes a column, one of = != < <= > >=, and a value, not "${text}". In a shell, put it in quotes: --where 'Quantity>0'.`;
    throw refusal(message, 'where');
  }
  return {
    column: match[1].trim(),
    operator: (match[2] === '==' ? '=' : match[2]) as Condition['operator'],
    value: match[3].trim().replace(/^(["'])(.*)\1$/s, '$2'),
  };
}
