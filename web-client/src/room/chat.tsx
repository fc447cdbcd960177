import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ChatLine } from "../protocol";
import { text } from "../text";
import { classes } from "../ui/classes";
import { PersonName } from "../ui/person-name";
import { useMedia } from "../ui/use-media";
import type { Here } from "./here";
import { PersonDialog } from "./later-parts";

const LONGEST_LINE = 300;
/** No sanction with an end lasts longer. */
const LONGEST_MUTE_MS = 87_600 * 3600 * 1000;

function describeMute(until: number): string {
  if (until > Date.now() + LONGEST_MUTE_MS) return text.chat.silenced;
  const style = { dateStyle: "medium", timeStyle: "short" } as const;
  return text.chat.silencedUntil(new Date(until).toLocaleString(document.documentElement.lang, style));
}

function Speaker({ here, line }: { here: Here; line: ChatLine }): JSX.Element {
  return <PersonName {...line} name={here.nameOf(line)} plain />;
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
  if (here.mutedUntil) return <small>{describeMute(here.mutedUntil)}</small>;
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
export function Chat({ here, heard }: { here: Here; heard: ChatLine[] }): JSX.Element {
  const lines = heard.filter(({ id }) => !here.blocked.includes(id));
  const beside = useMedia("(min-width: 64rem)");
  const [unfolded, setUnfolded] = useState(false);
  const [managed, setManaged] = useState<ChatLine>();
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
                <Speaker here={here} line={latest} /> {latest.team && `(${text.teams.chatTag}) `}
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
                  {line.id !== here.myId ? (
                    <button type="button" class="speaker" onClick={() => setManaged(line)}>
                      <Speaker {...{ here, line }} />
                    </button>
                  ) : (
                    <span class="speaker">
                      <Speaker {...{ here, line }} />
                    </span>
                  )}{" "}
                  {line.id === here.room.host && <span class="tag">{text.people.host}</span>}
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
      {managed && <PersonDialog here={here} person={managed} onClose={() => setManaged(undefined)} />}
    </section>
  );
}
