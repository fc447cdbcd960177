import { useEffect, useRef, useState } from "preact/hooks";
import { describeFailure } from "../net/use-request";
import type { Move, Replay } from "../protocol";
import type { Snapshot } from "../room/session";
import { fetchReplay, type Sheet } from "./api";
import { beginsWith, type Line, lineOf, sharedMoves } from "./line";

/** A page that is fetched starts this far back, so that stepping either way finds its positions there. */
const LOOK_BACK = 24;

interface View {
  line: Line;
  /** How many of its moves are on the board. */
  ply: number;
  snapshot: Snapshot;
  waiting?: boolean;
  problem?: string;
}

export interface Study extends View {
  played: Line;
  /** Where `line` leaves the game as played; none if it is that game. */
  fork?: number;
  goTo: (ply: number, line?: Line) => void;
  stepBy: (moves: number) => void;
  /** Plays a move from the position on show. */
  tryMove: (move: Move) => void;
}

/** Walks through a game, and off it along one line of other moves. */
export function useStudy(sheet: Sheet, first: Replay, firstPly: number): Study {
  const [played] = useState(() => lineOf(sheet.moves, first));
  const [view, setView] = useState<View>({
    line: played,
    ply: 0,
    snapshot: { seq: 0, ...first.positions[0] },
  });
  // Keys may run ahead of the server. An answer is shown only if nothing was asked for since.
  const wanted = useRef({ line: played, ply: 0 });
  const loading = useRef(Promise.resolve());

  const show = (line: Line, ply: number): void =>
    setView((old) => {
      const step = line.steps[ply];
      if (!step) return old;
      const { snapshot } = old;
      const isNext = line.steps[ply - 1]?.state === snapshot.state;
      const before = isNext ? snapshot.state : undefined;
      return { line, ply, snapshot: { seq: snapshot.seq + 1, ...step, before } };
    });

  const afterLoading = (wish: typeof wanted.current, load: () => Promise<() => void>): void => {
    setView((old) => ({ ...old, waiting: true, problem: undefined }));
    loading.current = loading.current.then(async () => {
      if (wanted.current !== wish) return;
      try {
        const finish = await load();
        if (wanted.current === wish) finish();
      } catch (error) {
        if (wanted.current !== wish) return;
        setView((old) => {
          wanted.current = { line: old.line, ply: old.ply };
          return { ...old, waiting: false, problem: describeFailure(error) };
        });
      }
    });
  };

  const goTo = (asked: number, line = wanted.current.line): void => {
    const ply = Math.max(0, Math.min(asked, line.moves.length));
    if (wanted.current.line === line && wanted.current.ply === ply) return;
    wanted.current = { line, ply };
    if (line.steps[ply]) return show(line, ply);
    afterLoading(wanted.current, async () => {
      // A page of long relays may end before it reaches the position.
      for (const from of [Math.max(0, ply - LOOK_BACK), ply]) {
        if (line.steps[ply]) break;
        const { positions } = await fetchReplay(sheet, line.moves, from);
        positions.forEach((step, offset) => (line.steps[from + offset] ??= step));
      }
      return () => show(line, ply);
    });
  };

  const tryMove = (move: Move): void => {
    const { line, ply } = view;
    const moves = [...line.moves.slice(0, ply), move];
    const known = [played, line].find((each) => beginsWith(each, moves));
    if (known) return goTo(moves.length, known);
    afterLoading((wanted.current = { line, ply }), async () => {
      const replay = await fetchReplay(sheet, moves, moves.length);
      return () => goTo(moves.length, lineOf(moves, replay, line.steps.slice(0, moves.length)));
    });
  };

  useEffect(() => goTo(firstPly), []);
  return {
    ...view,
    played,
    fork: view.line === played ? undefined : sharedMoves(view.line.moves, played.moves),
    goTo,
    stepBy: (moves) => goTo(wanted.current.ply + moves),
    tryMove,
  };
}
