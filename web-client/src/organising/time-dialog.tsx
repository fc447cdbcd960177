import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Pairing } from "../protocol";
import { organisingText } from "../text/en/sections/organising";
import { Chips } from "../ui/chips";
import { ActionDialog } from "./action-dialog";
import type { DialogProps } from "./event-dialogs";
import { NumberField } from "./fields";

const USUAL_MINUTES = 2;
const MOST_MINUTES = 60;

/** Without a `pairing`, it is for every board. */
export function TimeDialog({ desk, pairing, onClose }: DialogProps & { pairing?: Pairing }): JSX.Element {
  const [minutes, setMinutes] = useState(USUAL_MINUTES);
  const [id, setId] = useState<string>();
  const words = organisingText.time;
  const task = (): Promise<void> => desk.act("time", { seconds: minutes * 60, pairing: pairing?.id, id });
  return (
    <ActionDialog
      title={pairing ? words.atBoard(pairing.board) : words.everywhere}
      action={words.action}
      {...{ task, onClose }}
    >
      {pairing && (
        <Chips<string | undefined>
          legend={words.whom}
          choices={[
            [undefined, words.everyone],
            ...pairing.players.map((player, seat): [string, JSX.Element] => [
              player,
              <bdi>{pairing.names[seat]}</bdi>,
            ]),
          ]}
          value={id}
          onValue={setId}
        />
      )}
      <NumberField words={words.minutes} value={minutes} min={1} max={MOST_MINUTES} onValue={setMinutes} />
    </ActionDialog>
  );
}
