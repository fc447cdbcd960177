import type { JSX } from "preact";
import { fetchServerInfo } from "../net/api";
import { useFetched } from "../net/use-fetched";
import { text } from "../text";
import { CopyableLink } from "../ui/copyable-link";
import { inviteLink } from "./invite-link";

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
  if (!server) return null;

  const { url, reach } = inviteLink(code, location.origin, server);
  return (
    <section class="card invite">
      <h2>{toPlay ? text.invite.players : text.invite.spectators}</h2>
      <CopyableLink url={url} label={text.invite.link} primary={toPlay} />
      <p class="muted">
        {text.invite.code} <code class="room-code">{code}</code>
      </p>
      {reach === "network" && <small>{text.invite.network}</small>}
      {reach === "local" && (toPlay ? <LocalOnly /> : <small>{text.invite.localBriefly}</small>)}
    </section>
  );
}
