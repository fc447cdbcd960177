import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { fetchServerInfo } from "../net/api";
import { useFetched } from "../net/use-fetched";
import { text } from "../text";
import { realTimer } from "../timer";
import { copyField } from "../ui/copy";
import { inviteLink } from "./invite-link";

const COPIED_SHOWN_MS = 2500;

function LocalOnly(): JSX.Element {
  return (
    <p class="warning">
      {text.invite.local}
      <span>
        <code>--host 0.0.0.0</code> {text.invite.onNetwork}
      </span>
      <span>
        <code>--public-url URL</code> {text.invite.onInternet}
      </span>
    </p>
  );
}

export function Invite({ code, toPlay }: { code: string; toPlay: boolean }): JSX.Element | null {
  const { value: server } = useFetched(fetchServerInfo);
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean>();
  useEffect(() => {
    if (copied) return realTimer(COPIED_SHOWN_MS, () => setCopied(undefined));
  }, [copied]);
  if (!server) return null;

  const { url, reach } = inviteLink(code, location.origin, server);
  const copy = (): void => {
    if (field.current) void copyField(field.current).then(setCopied);
  };
  return (
    <section class="card invite">
      <h2>{toPlay ? text.invite.players : text.invite.spectators}</h2>
      <div class="joined">
        <input ref={field} type="text" readOnly value={url} aria-label={text.invite.link} />
        <button type="button" class={toPlay ? "button primary" : "button"} aria-live="polite" onClick={copy}>
          {copied ? text.copy.done : text.copy.link}
        </button>
      </div>
      {copied === false && <p role="alert">{text.copy.byHand}</p>}
      <p class="muted">
        {text.invite.code} <code class="room-code">{code}</code>
      </p>
      {reach === "network" && <small>{text.invite.network}</small>}
      {reach === "local" && (toPlay ? <LocalOnly /> : <small>{text.invite.localBriefly}</small>)}
    </section>
  );
}
