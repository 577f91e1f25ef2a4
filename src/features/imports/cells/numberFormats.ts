export const decimalMarks = ['point', 'comma'] as const;
export type DecimalMark = (typeof decimalMarks)[number];

const pattern = (mark: string, group: string): RegExp =>
  new RegExp(
    String.raw`^[+\-−]?((\d+|[1-9]\d{0,2}([${group}'’\s]\d{3})+|[1-9]\d?(${group}\d\d)+${group}\d{3})(${mark}\d*)?|${mark}\d+)(e[+-]?\d+)?$`,
    'i',
  );
const currency = /^([+\-−]?)\p{Sc}\s?|\s?\p{Sc}$/u;
const plain = /^-?\d+(\.\d+)?$/;
const [withPoint, withComma] = [pattern('\\.', ','), pattern(',', '\\.')];
const finite = (text: string): number => {
  const number = Number(text.replace('−', '-'));
  return Number.isFinite(number) ? number : NaN;
};

/** A number, or NaN, by each decimal mark. Stricter than `Number`, which also reads `0x10` and `Infinity`. */
export const numberFormats: Record<DecimalMark, (text: string) => number> = {
  point: (text) => {
    if (text.length < 300 && plain.test(text)) return Number(text);
    const bare = text.replace(currency, '$1');
    return withPoint.test(bare) ? finite(bare.replace(/[,'’\s]/g, '')) : NaN;
  },
  comma: (text) => {
    const bare = text.replace(currency, '$1');
    return withComma.test(bare) ? finite(bare.replace(/[.'’\s]/g, '').replace(',', '.')) : NaN;
  },
};
