import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { text } from "../text";
import { Button } from "../ui/button";
import type { Study } from "./use-study";

const STEPS = [
  { name: "first", key: "Home", by: -Infinity, path: "M4 3v10M12 3 7 8l5 5" },
  { name: "back", key: "ArrowLeft", by: -1, path: "M10 3 5 8l5 5" },
  { name: "forward", key: "ArrowRight", by: 1, path: "m6 3 5 5-5 5" },
  { name: "last", key: "End", by: Infinity, path: "M12 3v10M4 3l5 5-5 5" },
] as const;

/** On the board the arrows move among the pits, so these step from anywhere. */
const OTHER_KEYS: Record<string, number> = { ",": -1, ".": 1 };

function stepFor(event: KeyboardEvent): number | undefined {
  const isTaken = event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey;
  if (isTaken || (event.target as Element).closest("dialog, input, textarea, select")) return undefined;
  return STEPS.find(({ key }) => key === event.key)?.by ?? OTHER_KEYS[event.key];
}

export function Stepper({ study, onFlip }: { study: Study; onFlip: () => void }): JSX.Element {
  const { line, ply, stepBy } = study;
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const by = stepFor(event);
      if (by === undefined) return;
      event.preventDefault();
      stepBy(by);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);

  return (
    <div class="stepper" role="group" aria-label={text.study.steps}>
      {STEPS.map(({ name, key, by, path }) => (
        <Button
          key={name}
          aria-label={text.study[name]}
          title={text.study[name]}
          aria-keyshortcuts={key}
          // Not `disabled`, which would drop the keyboard's focus at either end.
          aria-disabled={ply === (by < 0 ? 0 : line.moves.length)}
          onClick={() => stepBy(by)}
        >
          <svg viewBox="0 0 16 16" aria-hidden="true">
            <path d={path} />
          </svg>
        </Button>
      ))}
      <Button aria-label={text.viewpoint.flip} title={text.viewpoint.flip} onClick={onFlip}>
        <svg viewBox="0 0 16 16" aria-hidden="true">
          <path d="M5 13V3L2.5 5.5M11 3v10l2.5-2.5" />
        </svg>
      </Button>
    </div>
  );
}
