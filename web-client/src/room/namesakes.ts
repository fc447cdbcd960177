// Tells apart the people of one room whose names could be taken for each other.
import type { AccountMarks, Person, Room } from "../protocol";

export type Someone = Person & AccountMarks;
export type NameOf = (person: Someone) => string;

const TAG_LENGTH = 4;
/** Each, as a capital or not, can pass for the Latin letter below it. */
const LOOK_ALIKES = "авекмнорстухѕіјαβεζηικμνορτυχi1|0";
const LATIN_TWINS = "abekmhopctyxsljabezhlkmnoptyxlllo";

/** What is left of a name to a hasty reader. A tag does not count, or typing one would forge it. */
export function outlineOf(name: string): string {
  return name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{Mn}\p{Z}\p{C}\p{Default_Ignorable_Code_Point}\u2800]/gu, "")
    .replace(/#.*|\p{P}/gu, "")
    .replace(/./g, (letter) => LATIN_TWINS[LOOK_ALIKES.indexOf(letter)] ?? letter)
    .replaceAll("rn", "m");
}

/**
 * Of several with one name, an account keeps it, or else the host, or else the only player. The rest get a tag from
 * their id, which is the same on every page.
 */
export function tellApart({ host, seats }: Pick<Room, "host" | "seats">, crowd: Someone[]): NameOf {
  const rankOf = ({ id, account }: Someone): number =>
    account ? 3 : id === host ? 2 : Number(seats.some((player) => player?.id === id));
  const bearers = new Map<string, Map<string, number>>();
  for (const person of crowd) {
    const outline = outlineOf(person.name);
    const ranks = bearers.get(outline) ?? new Map<string, number>();
    bearers.set(outline, ranks.set(person.id, Math.max(rankOf(person), ranks.get(person.id) ?? 0)));
  }
  return (person) => {
    const { id, name, account } = person;
    const rivals = [...(bearers.get(outlineOf(name)) ?? [])];
    const isShared = rivals.some(([other, rank]) => other !== id && rank >= rankOf(person));
    return isShared && !account ? `${name} #${id.slice(0, TAG_LENGTH)}` : name;
  };
}
