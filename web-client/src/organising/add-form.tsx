import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Problem } from "../ui/problem";
import { TextField } from "./fields";
import { useOrganiserRequest } from "./requests";

const LONGEST_NAME = 40;

interface Props {
  words: { label: string; help: string; action: string };
  add: (name: string) => Promise<unknown>;
}

/** Keeps the focus, so that a list of names can be typed one after another. */
export function AddForm({ words, add }: Props): JSX.Element {
  const [name, setName] = useState("");
  const { busy, problem, run } = useOrganiserRequest();
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    run(() => add(name.trim()).then(() => setName((typed) => (typed === name ? "" : typed))));
  };
  return (
    <form class="add-by-name" onSubmit={onSubmit}>
      <TextField label={words.label} value={name} longest={LONGEST_NAME} onValue={setName} />
      <button class="button" disabled={busy}>
        {words.action}
      </button>
      <small>{words.help}</small>
      <Problem message={problem} />
    </form>
  );
}
