import type { JSX } from "preact";
import type { Move, Verdict } from "../protocol";
import { recordText } from "../text/en/sections/record";
import { describeBriefly } from "../text/describe";
import { Button } from "../ui/button";
import { Problem } from "../ui/problem";
import { isSeenWin } from "./judgement";
import { MoveButtons } from "./move-buttons";
import type { Study } from "./use-study";

interface Props {
  study: Study;
  names: string[];
  /** The names of the teams, or else of the seats. */
  sides: string[];
  /** A move in the game's own numbers. */
  label: (move: Move) => string;
  /** On the position on show. */
  verdict?: Verdict;
  /** How many moves were there before anyone played. */
  given: number;
  onPlayFromHere: () => void;
}

function describeStanding({ leads }: Verdict, names: string[]): string {
  const lead = Math.max(...leads);
  const name = names[leads.indexOf(lead)] ?? "";
  if (isSeenWin(lead)) return recordText.review.winning(name);
  return Math.round(lead) > 0 ? recordText.review.leads(name, Math.round(lead)) : recordText.review.level;
}

/** Where the board stands in the game, and what can be done from there. */
export function PositionNote({
  study,
  names,
  sides,
  label,
  verdict,
  given,
  onPlayFromHere,
}: Props): JSX.Element {
  const { line, played, ply, fork, snapshot, problem } = study;
  const goesOn = !snapshot.state.result;
  const better = verdict?.loss ? verdict.best : undefined;
  return (
    <div class="position-note stack">
      <Problem message={problem} />
      <p>
        <strong>
          {fork === undefined ? recordText.study.at(ply, line.moves.length) : recordText.study.trying(fork)}
        </strong>{" "}
        {fork === undefined && ply > 0 && ply <= given && `${recordText.study.givenMove} `}
        {goesOn && (verdict ? names.length > 1 && describeStanding(verdict, sides) : recordText.study.hint)}
      </p>
      {fork !== undefined && (
        <MoveButtons line={line} from={fork} current={ply} names={names} label={label} onPick={study.goTo} />
      )}
      <div class="actions">
        {fork !== undefined && (
          <Button kind="primary" onClick={() => study.goTo(fork, played)}>
            {recordText.study.backToGame}
          </Button>
        )}
        {better && (
          <Button onClick={() => study.tryMove(better)}>
            {recordText.review.tryBetter(describeBriefly(label(better)))}
          </Button>
        )}
        {goesOn && <Button onClick={onPlayFromHere}>{recordText.study.playFromHere}</Button>}
      </div>
    </div>
  );
}
