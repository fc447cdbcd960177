import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { NumberInput } from "../options/number-input";
import type { TimeControl } from "../protocol";
import { text } from "../text";
import { Chips } from "../ui/chips";

const USUAL: TimeControl[] = [
  { initial: 180, increment: 2 },
  { initial: 300, increment: 0 },
  { initial: 600, increment: 5 },
];
const FIRST_OTHER: TimeControl = { initial: 900, increment: 10 };
const MOST_MINUTES = 1440;
const MOST_INCREMENT = 3600;

interface Props {
  clock: TimeControl | null;
  /** Leaves out the choice of no clock. */
  required?: boolean;
  onClock: (clock: TimeControl | null) => void;
}

export function ClockField({ clock, required, onClock }: Props): JSX.Element {
  const usual = USUAL.find(
    ({ initial, increment }) => initial === clock?.initial && increment === clock.increment,
  );
  // Typing 5 and 0 must not fold the fields away.
  const [typing, setTyping] = useState(false);
  const chosen = clock && (typing || !usual ? "other" : usual);
  const words = text.clock;
  return (
    <>
      <Chips<TimeControl | "other" | null>
        legend={words.title}
        choices={[
          ...(required ? [] : [[null, words.none] as [null, string]]),
          ...USUAL.map((each): [TimeControl, string] => [each, words.brief(each)]),
          ["other", words.other],
        ]}
        value={chosen}
        help={clock ? words.explained(clock) : words.noneExplained}
        onValue={(choice) => {
          setTyping(choice === "other");
          onClock(choice === "other" ? (clock ?? FIRST_OTHER) : choice);
        }}
      />
      {clock && chosen === "other" && (
        <div class="clock-numbers">
          <label>
            {words.minutes}
            <NumberInput
              labelling={{}}
              value={Math.ceil(clock.initial / 60)}
              min={1}
              max={MOST_MINUTES}
              onValue={(minutes) => onClock({ ...clock, initial: minutes * 60 })}
            />
          </label>
          <label>
            {words.increment}
            <NumberInput
              labelling={{}}
              value={clock.increment}
              min={0}
              max={MOST_INCREMENT}
              onValue={(increment) => onClock({ ...clock, increment })}
            />
          </label>
        </div>
      )}
    </>
  );
}
