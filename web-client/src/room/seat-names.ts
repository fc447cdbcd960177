import type { Room } from "../protocol";
import { text } from "../text";

/** The server leaves a bot nameless, so that each reader names it in their own language. */
export function botName(levels: (number | null | undefined)[], seat: number): string | undefined {
  const level = levels[seat];
  if (!level) return undefined;
  const hasTwin = levels.some((other, at) => other === level && at !== seat);
  return hasTwin ? text.bots.numbered(level, seat + 1) : text.bots.name(level);
}

/** Names the bots, and numbers the seats of someone who holds several. */
export function withSeatsNamed(room: Room): Room {
  const { seats, players } = room;
  const levels = seats.map((player) => player?.bot);
  const named = (name: string, seat: number): string => {
    const holder = seats[seat];
    // After a game, a seat may pass to someone who did not play it.
    if (holder?.name !== name) return name;
    const holdsSeveral = seats.some((other, at) => other?.id === holder.id && at !== seat);
    return botName(levels, seat) ?? (name && holdsSeveral ? text.people.inSeat(name, seat + 1) : name);
  };
  return {
    ...room,
    seats: seats.map((player, seat) => player && { ...player, name: named(player.name, seat) }),
    players: players && players.map(named),
  };
}
