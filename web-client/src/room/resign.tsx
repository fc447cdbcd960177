import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { text } from "../text";
import { Dialog } from "../ui/dialog";

interface Props {
  online: boolean;
  othersGoOn: boolean;
  onResign: () => void;
}

export function Resign({ online, othersGoOn, onResign }: Props): JSX.Element {
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  const confirm = (): void => {
    close();
    onResign();
  };
  return (
    <>
      <button type="button" class="button" disabled={!online} onClick={() => setAsking(true)}>
        {text.room.resign}
      </button>
      {asking && (
        <Dialog title={text.room.resignQuestion} onClose={close}>
          <p>{othersGoOn ? text.room.resignWarningMany : text.room.resignWarning}</p>
          <div class="actions">
            <button type="button" class="button" onClick={close}>
              {text.room.keepPlaying}
            </button>
            <button type="button" class="button danger" disabled={!online} onClick={confirm}>
              {text.room.resign}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
