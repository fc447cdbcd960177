const number = (value: number): string => value.toLocaleString("fr");
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${number(count)} ${count < 2 ? one : many}`;
export const seeds = (count: number): string => counted(count, "graine");
export const list = (names: string[]): string => new Intl.ListFormat("fr").format(names);
export const they = (names: string[], one: string, many: string): string =>
  `${list(names)} ${names.length === 1 ? one : many}`;
export const of = (name: string): string => (/^[aeiouàâéèêîïô]/i.test(name) ? `d’${name}` : `de ${name}`);
