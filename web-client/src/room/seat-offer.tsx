import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { myName } from "../net/identity";
import { text } from "../text";
import { NameField } from "../ui/name-field";
import type { Here } from "./here";

/** What a visitor sees while a seat is free. */
export function SeatOffer({ here: { room, myId, online, send } }: { here: Here }): JSX.Element {
  const [name, setName] = useState(myName.get());
  const [watching, setWatching] = useState(false);
  const sit = (event: Event): void => {
    event.preventDefault();
    myName.set(name.trim());
    if (!room.muted.includes(myId)) send({ type: "name", name: myName.get() });
    send({ type: "sit" });
  };

  if (watching) {
    return (
      <button type="button" class="button" onClick={() => setWatching(false)}>
        {text.room.takeSeat}
      </button>
    );
  }
  return (
    <form class="card" onSubmit={sit}>
      <h2>{text.room.invited}</h2>
      <NameField name={name} onName={setName} />
      <div class="actions">
        <button class="button primary" disabled={!online}>
          {text.room.sit}
        </button>
        <button type="button" class="button" onClick={() => setWatching(true)}>
          {text.room.watch}
        </button>
      </div>
    </form>
  );
}
