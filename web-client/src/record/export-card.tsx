import type { JSX } from "preact";
import { useRequest } from "../net/use-request";
import type { Notation } from "../protocol";
import { text } from "../text";
import { realTimer } from "../timer";
import { Button } from "../ui/button";
import { CopyableLink } from "../ui/copyable-link";
import { Problem } from "../ui/problem";
import { exportGame, type Sheet } from "./api";

const TIME_TO_SAVE_MS = 60_000;

function save(file: Blob, name: string): void {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(file),
    download: name,
  });
  link.click();
  realTimer(TIME_TO_SAVE_MS, () => URL.revokeObjectURL(link.href));
}

function nameOf({ game, id }: Sheet): string {
  return [game, id?.slice(0, 8)].filter(Boolean).join("-");
}

/** For a record that the server refuses to work on. */
export function saveAsItIs(sheet: Sheet): void {
  save(new Blob([JSON.stringify(sheet)], { type: "application/json" }), `${nameOf(sheet)}.json`);
}

/** `notation` is the game's own. */
export function ExportCard({ sheet, notation }: { sheet: Sheet; notation: Notation }): JSX.Element {
  const { problem, run } = useRequest();
  const name = nameOf(sheet);
  return (
    <section class="card">
      <h2>{text.study.keep}</h2>
      {sheet.id && <CopyableLink url={`${location.origin}/g/${sheet.id}`} label={text.room.record} />}
      <div class="actions">
        {[...new Set<Notation>([notation, "json"])].map((each) => (
          <Button
            key={each}
            onClick={() => run(async () => save(await exportGame(sheet, each), `${name}.${each}`))}
          >
            {text.study.download(each.toUpperCase())}
          </Button>
        ))}
        <Problem message={problem} />
      </div>
    </section>
  );
}
