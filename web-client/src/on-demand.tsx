import type { ComponentType, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { fetchServerInfo } from "./net/api";
import { useFetched } from "./net/use-fetched";
import { text } from "./text";
import { Button } from "./ui/button";
import { Waiting } from "./ui/notices";

/** Marks a step of the history that has been reloaded once for want of a script. */
const RELOADED = "reloaded";

/**
 * Only a reload mends a missing script: browsers remember a failed import, and an upgraded server has other
 * scripts. It waits for the server, or it would end on the browser's own error page.
 */
function Recovery(): JSX.Element {
  const [inVain] = useState(history.state === RELOADED);
  const { value: server, notice } = useFetched(fetchServerInfo);
  useEffect(() => {
    if (!server || inVain) return;
    history.replaceState(RELOADED, "");
    location.reload();
  }, [server]);
  if (!server || !inVain) return <Waiting message={notice} />;
  return (
    <main class="notice">
      <h1>{text.unloaded.title}</h1>
      <Button kind="primary" onClick={() => location.reload()}>
        {text.unloaded.reload}
      </Button>
    </main>
  );
}

/** A page whose script is fetched when it is first shown. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  let Page: ComponentType<Props> | undefined;
  return function OnDemand(props) {
    const [outcome, setOutcome] = useState<"loaded" | "failed">();
    useEffect(() => {
      if (Page) return setOutcome("loaded");
      load().then(
        (loaded) => {
          Page = loaded;
          if (history.state === RELOADED) history.replaceState(null, "");
          setOutcome("loaded");
        },
        () => setOutcome("failed"),
      );
    }, []);
    if (Page) return <Page {...props} />;
    return outcome === "failed" ? <Recovery /> : <Waiting message={text.loading} />;
  };
}
