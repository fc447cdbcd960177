export const seeds = (count: number): string => (count === 1 ? "1 seed" : `${count} seeds`);
export const list = (names: string[]): string => new Intl.ListFormat("en-GB").format(names);
export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;
