import { request } from "../net/api";
import { useFetched } from "../net/use-fetched";
import type { Answers, RatingChange } from "../protocol";
import type { Here } from "../room/here";
import { writeGain, writeRating } from "./figures";
import { useRatingChanges } from "./use-rating-changes";

export interface RoomRatings {
  /** Each seat's holder's, as their plate shows it. */
  written: (string | undefined)[];
  /** What the game on the board did to those who played it. */
  changes?: RatingChange[];
}

export function useRoomRatings({ room, snapshot }: Here): RoomRatings {
  const changes = useRatingChanges(room.rated, room.record, snapshot.state.result);
  const ids = room.seats.flatMap((player) => (room.rated && player?.account ? player.id : []));
  const path = `/api/ratings/${encodeURIComponent(room.game)}?of=${ids.sort().join()}`;
  const { value } = useFetched(
    async () =>
      ids.length > 0
        ? { game: room.game, ...(await request<Answers["GET /api/ratings/*"]>(path)) }
        : undefined,
    undefined,
    ids.length > 0 ? `${path} ${room.record} ${Boolean(changes)}` : "",
  );
  const written = room.seats.map((player, seat) => {
    const rating = player && room.rated && value?.game === room.game && value.ratings[player.id];
    if (!rating) return undefined;
    // After a game, a seat may pass to someone who did not play it.
    const change = room.players?.[seat] === player.name && changes?.[seat];
    return change && !change.undone
      ? `${writeRating({ ...rating, rating: change.after })} ${writeGain(change)}`
      : writeRating(rating);
  });
  return { written, changes };
}
