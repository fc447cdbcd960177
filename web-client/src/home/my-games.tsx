import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { fetchMyGames, request } from "../net/api";
import { myToken } from "../net/identity";
import { useMe } from "../net/me";
import { useFetched } from "../net/use-fetched";
import { partOnDemand } from "../on-demand";
import type { Answers, Challenge, ListedGame, MyGame } from "../protocol";
import { text } from "../text";
import { RoomList, type Row, seatsTaken } from "./room-list";

const Challenges = partOnDemand(async () => (await import("../ratings/challenges")).Challenges);
const UnseenResults = partOnDemand(async () => (await import("../history/unseen-results")).UnseenResults);

const REFRESH_MS = 15_000;

function rowOf(room: MyGame): Row {
  const waitingFor = room.status === "waiting" ? seatsTaken(room) : text.lists.theirTurn;
  return {
    room,
    note: room.your_turn ? text.status.yourTurn : waitingFor,
    action: room.your_turn ? text.lists.play : text.lists.visit,
    urgent: room.your_turn,
  };
}

function useChallenges(): { waiting: Challenge[]; onChanged: () => void } {
  const isAccount = Boolean(useMe()?.username);
  const [changes, setChanges] = useState(0);
  const { value } = useFetched(
    async () => (isAccount ? request<Answers["GET /api/me/challenges"]>("/api/me/challenges") : undefined),
    REFRESH_MS,
    `${isAccount} ${changes}`,
  );
  return { waiting: value?.challenges ?? [], onChanged: () => setChanges(changes + 1) };
}

/** Asks again only when the games in play change, since that is how a result comes. */
function NewResults({ playing, games }: { playing: MyGame[]; games: ListedGame[] }): JSX.Element | null {
  const [changes, setChanges] = useState(0);
  const { value } = useFetched(
    async () =>
      myToken.get() ? request<Answers["GET /api/me/history"]>("/api/me/history?unseen=1") : undefined,
    undefined,
    [changes, ...playing.map(({ room }) => room).sort()].join(),
  );
  if (!value?.games.length) return null;
  return <UnseenResults unseen={value.games} games={games} onChanged={() => setChanges(changes + 1)} />;
}

/** The server puts first those where it is the reader's turn. */
export function MyGames({ games }: { games: ListedGame[] }): JSX.Element {
  const { value: mine } = useFetched(fetchMyGames, REFRESH_MS);
  const challenges = useChallenges();
  const isAccepted = ({ room }: MyGame): boolean => !challenges.waiting.some((each) => each.room === room);
  return (
    <>
      {challenges.waiting.length > 0 && <Challenges {...challenges} games={games} />}
      <RoomList title={text.lists.mine} rows={(mine ?? []).filter(isAccepted).map(rowOf)} games={games} />
      {mine && <NewResults playing={mine} games={games} />}
    </>
  );
}
