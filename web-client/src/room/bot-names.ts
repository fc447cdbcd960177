import type { Room } from "../protocol";
import { text } from "../text";

/** The server leaves a bot nameless, so that each reader names it in their own language. */
export function botName(levels: (number | null | undefined)[], seat: number): string | undefined {
  const level = levels[seat];
  if (!level) return undefined;
  const hasTwin = levels.some((other, at) => other === level && at !== seat);
  return hasTwin ? text.bots.numbered(level, seat + 1) : text.bots.name(level);
}

export function withBotsNamed(room: Room): Room {
  const levels = room.seats.map((player) => player?.bot);
  return {
    ...room,
    seats: room.seats.map(
      (player, seat) => player && { ...player, name: botName(levels, seat) ?? player.name },
    ),
    players: room.players && room.players.map((name, seat) => name || (botName(levels, seat) ?? "")),
  };
}
