import type { Room, Seat } from "../protocol";

/** The seats of people who are away, and would play on if they came back. */
export function absentSeats({ seats, status, tournament }: Room): Seat[] {
  // No one else may take a seat that was paired.
  if (tournament) return [];
  return [...seats.keys()].filter((seat) => {
    const player = seats[seat];
    return player && !player.bot && !player.connected && !(player.resigned && status === "playing");
  });
}
