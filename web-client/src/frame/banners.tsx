import type { ComponentChildren, JSX } from "preact";
import { requestPublic } from "../net/api";
import { wasSignedOut } from "../net/identity";
import { useFetched } from "../net/use-fetched";
import type { Answers } from "../protocol";
import { signInPath } from "../router";
import { useShared } from "../shared";
import { watchable } from "../stored";
import { text } from "../text";
import { Button } from "../ui/button";
import { Link } from "../ui/link";

const NOTICE_REFRESH_MS = 60_000;

/** When the notice that was last dismissed was posted. */
const dismissedNotice = watchable("mancala.dismissed-notice");

function Banner({
  onDismiss,
  children,
}: {
  onDismiss: () => void;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="banner">
      <p>{children}</p>
      <Button kind="small" onClick={onDismiss}>
        {text.banners.dismiss}
      </Button>
    </div>
  );
}

/** What must be said whatever the page. */
export function Banners(): JSX.Element {
  const { value } = useFetched(
    () => requestPublic<Answers["GET /api/notice"]>("/api/notice"),
    NOTICE_REFRESH_MS,
  );
  const notice = value?.notice;
  const dismissed = useShared(dismissedNotice);
  const signedOut = useShared(wasSignedOut);
  return (
    <div class="banners" aria-live="polite">
      {notice && String(notice.posted_at) !== dismissed && (
        <Banner onDismiss={() => dismissedNotice.set(String(notice.posted_at))}>
          <b>{text.banners.notice}</b> <bdi>{notice.text}</bdi>
        </Banner>
      )}
      {signedOut && (
        <Banner onDismiss={() => wasSignedOut.set(false)}>
          {text.banners.signedOut} <Link href={signInPath}>{text.menu.signIn}</Link>
        </Banner>
      )}
    </div>
  );
}
