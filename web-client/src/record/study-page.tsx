import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { titleOf } from "../design/designable";
import { useFetched } from "../net/use-fetched";
import { useGames } from "../net/use-games";
import type { Game, Preview, Replay } from "../protocol";
import { Table } from "../table/table";
import { text } from "../text";
import { seatNames } from "../text/describe";
import { realTimer } from "../timer";
import { Waiting } from "../ui/notices";
import { useTitle } from "../ui/use-title";
import { fetchReplay, type Sheet } from "./api";
import { ExportCard } from "./export-card";
import { MoveButtons } from "./move-buttons";
import { PositionNote } from "./position-note";
import { ReviewCard } from "./review-card";
import { RoomFromHere } from "./room-from-here";
import { Stepper } from "./stepper";
import { AboutGame, outcomeOf, playersOf } from "./summary";
import { useReview } from "./use-review";
import { useStudy } from "./use-study";

/** Browsers limit how often the address may change. */
const ADDRESS_LAG_MS = 400;

interface Props {
  sheet: Sheet;
  /** Goes beside the title. */
  children?: ComponentChildren;
}

export function StudyPage({ sheet, children }: Props): JSX.Element {
  const { value: first, notice } = useFetched(() => fetchReplay(sheet, sheet.moves, 0));
  const { value: games, notice: gamesNotice } = useGames();
  if (!first || !games) return <Waiting message={first ? gamesNotice : notice} />;
  return (
    <Loaded sheet={sheet} first={first} game={games.find(({ id }) => id === sheet.game)}>
      {children}
    </Loaded>
  );
}

/** A stored game's address ends with the number of the move on show, so that a link can point at it. */
function useAddress({ id }: Sheet, ply: number): void {
  useEffect(() => {
    const address = location.pathname + (ply > 0 ? `#${ply}` : "");
    if (id) return realTimer(ADDRESS_LAG_MS, () => history.replaceState(null, "", address));
  }, [ply]);
}

function Loaded({ sheet, first, game, children }: Props & { first: Replay; game?: Game }): JSX.Element {
  const study = useStudy(sheet, first, (sheet.id && parseInt(location.hash.slice(1))) || 0);
  const review = useReview(sheet);
  const [seenFrom, setSeenFrom] = useState(0);
  const [makingRoom, setMakingRoom] = useState(false);
  const { line, played, ply, fork = ply, snapshot } = study;
  useAddress(sheet, Math.min(ply, fork));
  const title = titleOf(sheet, game);
  useTitle(title);

  const players = playersOf(sheet);
  const names = seatNames(players);
  const { headline, detail } = outcomeOf(sheet);
  const moves = line.moves.slice(0, ply);
  const verdict = ply <= fork ? review.verdicts[ply] : undefined;
  const seats = names.map((name) => ({ id: "", name, connected: true, resigned: false }));
  const askPreview = (move: string): Promise<Preview | undefined> =>
    fetchReplay(sheet, [...moves, move], ply + 1).then(
      ({ positions: [step] }) => step.last && { ...step.last, again: step.state.turn === step.last.seat },
      () => undefined,
    );

  return (
    <main class="study">
      <header>
        <h1>{title}</h1>
        <p>
          <strong>{headline}</strong> {detail && <span class="muted">· {detail}</span>}
        </p>
        {children}
        {sheet.warnings?.map((warning) => (
          <p key={warning} class="warning">
            {warning}
          </p>
        ))}
      </header>
      <div class="stack position">
        <Table
          room={{
            board: first.board,
            options: sheet.options,
            seats,
            status: snapshot.state.result ? "over" : "playing",
          }}
          snapshot={snapshot}
          moves={moves}
          mySeats={[]}
          seenFrom={seenFrom}
          canMove={!study.waiting}
          onMove={study.tryMove}
          askPreview={askPreview}
          suggested={verdict?.loss ? (verdict.best ?? undefined) : undefined}
        />
        <PositionNote
          study={study}
          names={names}
          verdict={verdict}
          onPlayFromHere={() => setMakingRoom(true)}
        />
      </div>
      <Stepper study={study} onFlip={() => setSeenFrom((seenFrom + 1) % names.length)} />
      <div class="stack side">
        {played.moves.length > 0 && (
          <>
            <section class="card">
              <h2>{text.room.moves}</h2>
              <MoveButtons
                line={played}
                current={Math.min(ply, fork)}
                names={names}
                mistakes={review.mistakes}
                onPick={(to) => study.goTo(to, played)}
              />
              <small class="keys">{text.study.keys}</small>
            </section>
            <ReviewCard review={review} study={study} names={names} finished={sheet.result !== null} />
          </>
        )}
        <ExportCard sheet={{ ...sheet, players }} notation={first.notation} />
        <AboutGame sheet={sheet} game={game} />
      </div>
      {makingRoom && (
        <RoomFromHere
          {...{ sheet, moves, names }}
          turn={snapshot.state.turn ?? 0}
          onClose={() => setMakingRoom(false)}
        />
      )}
    </main>
  );
}
