import type { JSX } from "preact";
import { stored } from "../stored";
import { text } from "../text";
import { Chips } from "../ui/chips";

const LEVELS = [1, 2, 3, 4, 5];
const FIRST_LEVEL = 2;

const lastChosen = stored("mancala.level");

export function myLevel(): number {
  return LEVELS.find((level) => level === Number(lastChosen.get())) ?? FIRST_LEVEL;
}

/** The choice is remembered for the next game against the computer. */
export function LevelField({
  level,
  onLevel,
}: {
  level: number;
  onLevel: (level: number) => void;
}): JSX.Element {
  return (
    <Chips
      legend={text.bots.level}
      choices={LEVELS.map((each) => [each, String(each)])}
      value={level}
      help={text.bots.levelHelp}
      onValue={(chosen) => {
        lastChosen.set(String(chosen));
        onLevel(chosen);
      }}
    />
  );
}
