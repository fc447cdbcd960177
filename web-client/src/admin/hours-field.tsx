import type { JSX } from "preact";
import { Chips } from "../ui/chips";
import { DAY, writeHours } from "./time";

const LENGTHS = [1, DAY, 7 * DAY, 30 * DAY];

interface Props {
  legend: string;
  help?: string;
  /** What to call the choice of no length, if there is one. */
  none?: string;
  hours: number | undefined;
  onHours: (hours: number | undefined) => void;
}

export function HoursField({ legend, help, none, hours, onHours }: Props): JSX.Element {
  const choices = LENGTHS.map((each): [number | undefined, string] => [each, writeHours(each)]);
  if (none) choices.push([undefined, none]);
  return <Chips {...{ legend, help, choices }} value={hours} onValue={onHours} />;
}
