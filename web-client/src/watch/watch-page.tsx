import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { fetchLiveRooms, fetchMyGames } from "../net/api";
import { useFetched } from "../net/use-fetched";
import { RoomPage } from "../room/room-page";
import { redirect, roomPath } from "../router";
import { text } from "../text";
import { realTimer } from "../timer";
import { Button } from "../ui/button";
import { Link } from "../ui/link";
import { NotFound, Waiting } from "../ui/notices";

const REFRESH_MS = 2000;
/** Long enough to see how a game ended. */
const LINGER_MS = 4000;

/** Follows the most watched of other people's games to its end, and then the next. */
export function WatchPage(): JSX.Element {
  const { value, notice } = useFetched(fetchLiveRooms, REFRESH_MS);
  const mine = useFetched(fetchMyGames);
  const known = value && (mine.value || mine.failed);
  const isMine = (code: string): boolean => mine.value?.some(({ room }) => room === code) ?? false;
  const live = known ? value.playing.map(({ room }) => room).filter((room) => !isMine(room)) : [];
  const [code, setCode] = useState<string>();
  const at = code === undefined ? -1 : live.indexOf(code);
  const ended = at < 0;
  const next = live[(at + 1) % live.length];

  useEffect(() => {
    if (ended && next) return realTimer(code ? LINGER_MS : 0, () => setCode(next));
  }, [ended, next, code]);

  if (!code) {
    if (known && !next) return <NotFound title={text.watch.none} help={text.watch.noneHelp} />;
    return <Waiting message={notice} />;
  }
  return (
    <RoomPage key={code} code={code} onSeated={() => redirect(roomPath(code))}>
      <div class="card following">
        <p role="status">{ended ? text.watch.waiting : text.watch.following}</p>
        <div class="actions">
          <Link href={roomPath(code)} class="button small">
            {text.watch.stay}
          </Link>
          {next && next !== code && (
            <Button kind="small" onClick={() => setCode(next)}>
              {text.watch.next}
            </Button>
          )}
        </div>
      </div>
    </RoomPage>
  );
}
