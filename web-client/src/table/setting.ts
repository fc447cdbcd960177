import type { Player, Room } from "../protocol";
import type { Clocks } from "../room/clocks";

/** As much of a room as a table needs, so that one can also be laid where there is no room. */
export type Setting = Pick<Room, "board" | "options" | "status"> &
  Partial<Pick<Room, "game" | "players">> & { seats: (Player | null)[]; clocks?: Clocks };
