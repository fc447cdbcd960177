export function capitalised(words: string): string {
  return words.replace(/^./u, (letter) => letter.toUpperCase());
}
