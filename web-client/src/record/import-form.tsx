import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useRequest } from "../net/use-request";
import type { Imported } from "../protocol";
import { text } from "../text";
import { Problem } from "../ui/problem";
import { importGames, MOST_IMPORT_BYTES } from "./api";

interface Props {
  pasted: string;
  onPasted: (text: string) => void;
  /** With nothing, as another file begins to be read. */
  onFound: (games?: Imported[]) => void;
}

export function ImportForm({ pasted, onPasted, onFound }: Props): JSX.Element {
  const { busy, problem, run } = useRequest();
  const [tooLarge, setTooLarge] = useState(false);
  const words = text.importing;

  const read = (file: Blob | undefined): void => {
    if (!file || busy) return;
    onFound();
    setTooLarge(file.size > MOST_IMPORT_BYTES);
    if (file.size <= MOST_IMPORT_BYTES) run(async () => onFound(await importGames(file)));
  };
  const takeDropped = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") read(event.dataTransfer.files[0]);
  };
  return (
    <form
      class="card"
      onDragOver={takeDropped}
      onDrop={takeDropped}
      onSubmit={(event) => {
        event.preventDefault();
        read(new Blob([pasted]));
      }}
    >
      <label class="stacked">
        {words.paste}
        <textarea
          rows={7}
          required
          spellcheck={false}
          value={pasted}
          onInput={({ currentTarget }) => onPasted(currentTarget.value)}
        />
      </label>
      <div class="actions">
        <label class="button">
          {words.choose}
          <input
            type="file"
            onChange={({ currentTarget }) => {
              read(currentTarget.files?.[0]);
              // So that the same file can be chosen again once it is mended.
              currentTarget.value = "";
            }}
          />
        </label>
        <button class="button primary" aria-disabled={busy}>
          {busy ? words.reading : words.read}
        </button>
        <Problem message={tooLarge ? words.tooLarge : problem} />
      </div>
    </form>
  );
}
