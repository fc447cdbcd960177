/** For 1, 2 and 5. */
type Forms = [one: string, few: string, many: string];

const plurals = new Intl.PluralRules("ru");

export function counted(count: number, [one, few, many]: Forms): string {
  const forms: Partial<Record<Intl.LDMLPluralRule, string>> = { one, many };
  return `${count.toLocaleString("ru")} ${forms[plurals.select(count)] ?? few}`;
}

export const seeds = (count: number): string => counted(count, ["зерно", "зерна", "зёрен"]);
export const moves = (count: number): string => counted(count, ["ход", "хода", "ходов"]);
export const movesGenitive = (count: number): string => counted(count, ["хода", "ходов", "ходов"]);
export const seconds = (count: number): string => counted(count, ["секунда", "секунды", "секунд"]);
export const list = (names: string[]): string => new Intl.ListFormat("ru").format(names);
export const they = (names: string[], one: string, many: string): string =>
  `${list(names)} ${names.length === 1 ? one : many}`;
