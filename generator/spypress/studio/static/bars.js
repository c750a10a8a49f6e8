// Words between || and || are printed as black bars. These work on a text and places in it.

const MARK = "||";

export const barsIn = (text) =>
  [...text.matchAll(/\|\|(.*?)\|\|/gs)].map(({ 0: whole, 1: words, index: start }) => ({
    words,
    start,
    end: start + whole.length,
  }));

export const barAround = (text, start, end) => barsIn(text).find((bar) => bar.start <= start && end <= bar.end);

// Each gives the new `text`, and the `start` and `end` of the words in it.
export const lifted = (text, { words, start, end }) => ({
  text: text.slice(0, start) + words + text.slice(end),
  start,
  end: start + words.length,
});

// Bars that the selection touches become part of the new one. Undefined if it holds no words.
export function blackedOut(text, start, end) {
  while (start < end && /\s/.test(text[start])) start++;
  while (start < end && /\s/.test(text[end - 1])) end--;
  if (start === end) return undefined;
  for (const bar of barsIn(text).filter((found) => found.start <= end && start <= found.end)) {
    [start, end] = [Math.min(start, bar.start), Math.max(end, bar.end)];
  }
  const bar = MARK + text.slice(start, end).replaceAll(MARK, "") + MARK;
  return { text: text.slice(0, start) + bar + text.slice(end), start, end: start + bar.length };
}
