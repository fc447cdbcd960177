import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Pairing } from "../protocol";
import { text } from "../text";
import { organisingText } from "../text/en/sections/organising";
import { Chips } from "../ui/chips";
import { Select } from "../ui/select";
import { ActionDialog } from "./action-dialog";
import type { DialogProps } from "./event-dialogs";

type Outcome = { winners: string[] } | { places: number[] };

interface FieldProps {
  pairing: Pairing;
  onOutcome: (outcome?: Outcome) => void;
}

function WinnerField({ pairing: { players, names, winners }, onOutcome }: FieldProps): JSX.Element {
  const [chosen, setChosen] = useState(
    winners ? players.filter((id) => winners.includes(id)).join() : undefined,
  );
  const words = organisingText.result;
  const choose = (ids = ""): void => {
    setChosen(ids);
    onOutcome({ winners: ids ? ids.split(",") : [] });
  };
  return (
    <div class="outcome-choices">
      <Chips<string | undefined>
        legend={words.title}
        choices={[
          ...players.map((id, seat): [string, string] => [id, text.result.wins(names[seat] ?? "")]),
          [players.join(), text.result.draw],
          ["", words.bothLose],
        ]}
        value={chosen}
        onValue={choose}
      />
    </div>
  );
}

function PlacesField({ pairing: { players, names, points }, onOutcome }: FieldProps): JSX.Element {
  const [places, setPlaces] = useState(() =>
    players.map((_, seat) => (points ? 1 + points.filter((other) => other > (points[seat] ?? 0)).length : 0)),
  );
  const words = organisingText.result;
  const choose = (seat: number, place: number): void => {
    const next = places.map((old, each) => (each === seat ? place : old));
    setPlaces(next);
    onOutcome(next.includes(0) ? undefined : { places: next });
  };
  return (
    <div class="stack place-choices">
      <small>{words.places}</small>
      {names.map((name, seat) => (
        <Select
          key={seat}
          label={name}
          choices={[0, ...players.map((_, index) => index + 1)].map((place) => [
            String(place),
            place ? words.place(place) : "—",
          ])}
          value={String(places[seat])}
          onValue={(place) => choose(seat, Number(place))}
        />
      ))}
    </div>
  );
}

export function ResultDialog({ desk, pairing, onClose }: DialogProps & { pairing: Pairing }): JSX.Element {
  const [outcome, setOutcome] = useState<Outcome>();
  const words = organisingText.result;
  const Field = pairing.players.length > 2 ? PlacesField : WinnerField;
  const warning = pairing.winners ? words.correcting : pairing.room && words.endsGame;
  return (
    <ActionDialog
      title={organisingText.boards.board(pairing.board)}
      action={words.save}
      disabled={!outcome}
      task={() => desk.act("results", { pairing: pairing.id, ...outcome })}
      onClose={onClose}
    >
      <Field pairing={pairing} onOutcome={setOutcome} />
      {warning && <p class="warning">{warning}</p>}
    </ActionDialog>
  );
}
