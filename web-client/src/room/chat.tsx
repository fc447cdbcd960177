import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ChatLine, Person } from "../protocol";
import { text } from "../text";
import { classes } from "../ui/classes";
import { useMedia } from "../ui/use-media";
import type { Here } from "./here";
import { PersonDialog } from "./person-dialog";

const LONGEST_LINE = 300;

function speakerOf({ name, seat }: ChatLine): string {
  return name || (seat === null ? text.people.guest : text.seat.unnamed(seat + 1));
}

interface FormProps {
  here: Here;
  wantsTeam: boolean;
  setWantsTeam: (wanted: boolean) => void;
}

function ChatForm({ here, wantsTeam, setWantsTeam }: FormProps): JSX.Element {
  const { room, myId, mySeats, hosting, send } = here;
  const [typed, setTyped] = useState("");
  const watching = mySeats.length === 0;
  const hasTeam = !watching && room.board.teams !== undefined;
  const team = (hasTeam && wantsTeam) || undefined;
  const audience = watching && room.status === "playing" ? text.chat.toSpectators : text.chat.toAll;
  if (!hosting && room.muted.includes(myId)) return <small>{text.chat.muted}</small>;
  if (!hosting && watching && !room.allows.spectator_chat) return <small>{text.chat.playersOnly}</small>;
  const submit = (event: Event): void => {
    event.preventDefault();
    if (typed.trim()) send({ type: "chat", text: typed.trim(), team });
    setTyped("");
  };
  return (
    <form class="joined" onSubmit={submit}>
      {hasTeam && (
        <label class="to-team">
          <input type="checkbox" checked={wantsTeam} onChange={() => setWantsTeam(!wantsTeam)} />
          {text.teams.chatOnly}
        </label>
      )}
      <input
        type="text"
        autocomplete="off"
        enterkeyhint="send"
        maxLength={LONGEST_LINE}
        aria-label={text.chat.message}
        placeholder={team ? text.teams.toTeam : audience}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <button class="button">{text.chat.send}</button>
    </form>
  );
}

/** Beside the board it is always open. Under it, it folds to one line that shows the latest message. */
export function Chat({ here, lines }: { here: Here; lines: ChatLine[] }): JSX.Element {
  const beside = useMedia("(min-width: 64rem)");
  const [unfolded, setUnfolded] = useState(false);
  const [managed, setManaged] = useState<Person>();
  // Kept while the chat is folded, or the next line would go to the opponents too.
  const [wantsTeam, setWantsTeam] = useState(false);
  const open = beside || unfolded;
  const latest = lines.at(-1);

  const readUntil = useRef(0);
  useLayoutEffect(() => {
    if (open) readUntil.current = latest?.at ?? 0;
  });
  const unread = lines.filter(
    ({ at, id, earlier }) => at > readUntil.current && id !== here.myId && !earlier,
  );

  return (
    <section class="card chat" aria-label={text.chat.title}>
      {beside ? (
        <h2>{text.chat.title}</h2>
      ) : (
        <button type="button" class="chat-bar" aria-expanded={open} onClick={() => setUnfolded(!open)}>
          <strong>{text.chat.title}</strong>
          {!open && unread.length > 0 && <span class="badge">{text.chat.unread(unread.length)}</span>}
          <span class="latest" aria-live="polite">
            {!open && latest && (
              <>
                <bdi>{speakerOf(latest)}</bdi> {latest.team && `(${text.teams.chatTag}) `}
                <bdi>{latest.text}</bdi>
              </>
            )}
          </span>
        </button>
      )}
      {open && (
        <>
          <div class="chat-log" role="log" tabIndex={lines.length > 0 ? 0 : -1} aria-label={text.chat.lines}>
            <ul>
              {lines.map((line) => (
                <li
                  key={`${line.at} ${line.id} ${line.text}`}
                  class={classes({ spectator: line.seat === null })}
                >
                  {here.hosting && line.id !== here.myId ? (
                    <button
                      type="button"
                      class="speaker"
                      onClick={() => setManaged({ ...line, name: speakerOf(line) })}
                    >
                      <bdi>{speakerOf(line)}</bdi>
                    </button>
                  ) : (
                    <bdi class="speaker">{speakerOf(line)}</bdi>
                  )}{" "}
                  {line.seat === null && <span class="tag">{text.chat.spectator}</span>}
                  {line.team && <span class="tag">{text.teams.chatTag}</span>} <bdi>{line.text}</bdi>
                </li>
              ))}
              {here.unsent.map((line, index) => (
                <li key={index} class="unsent">
                  <bdi>{line.text}</bdi>{" "}
                  <span class="tag">{line.refused ? text.chat.notSent : text.chat.sending}</span>{" "}
                  {line.refused && (
                    <button
                      type="button"
                      class="link"
                      onClick={() => here.send({ type: "chat", text: line.text, team: line.team })}
                    >
                      {text.chat.sendAgain}
                    </button>
                  )}
                </li>
              ))}
            </ul>
          </div>
          <ChatForm {...{ here, wantsTeam, setWantsTeam }} />
        </>
      )}
      {managed && here.hosting && (
        <PersonDialog here={here} person={managed} onClose={() => setManaged(undefined)} />
      )}
    </section>
  );
}
