// Each game's own page, as a reader that runs no script gets it.
import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { request } from "../support/client.mjs";
import { gamesFolder, kalahVariant } from "../support/own-games.mjs";
import { serveFor, startServer } from "../support/server.mjs";

const ORIGIN = "https://mancala.example";
const MARKED_UP = 'Tom & "Jerry" <b>';
const RULES = `# Club

## Sowing

Sow <em>slowly</em>. [A source](https://club.example/), and [no source](javascript:go()).

<script>go()</script>

| Option | Values |
| --- | --- |
| Seeds | 5 |
`;

describe("game pages", () => {
  let server;
  before(async () => {
    const folder = gamesFolder({
      "club.toml": kalahVariant({ id: "club", name: MARKED_UP, summary: MARKED_UP, origin: MARKED_UP }),
      "club/rules.md": RULES,
      "bare.toml": kalahVariant({ id: "bare", name: "Bare" }),
    });
    server = await startServer({ args: ["--games", folder, "--public-url", ORIGIN] });
  });
  after(() => server.stop());
  const textAt = async (path) => String((await request(server, path)).bytes);

  test("have the game's title, description, names and rules", async () => {
    const { summary } = (await request(server, "/api/games/oware")).json;
    const { headers, bytes } = await request(server, "/games/oware");
    assert.equal(headers["content-type"], "text/html; charset=utf-8");
    const page = String(bytes);
    assert.deepEqual(page.match(/<title>.*/g), ["<title>Oware: rules, and play online · Mancala</title>"]);
    assert.deepEqual(page.match(/name="description".*/g), [`name="description" content="${summary}" />`]);
    assert.ok(page.includes(`<link rel="canonical" href="${ORIGIN}/games/oware" />`));
    assert.match(page, /<h1>Oware<\/h1>.*Also called .*Awalé.*<h3>Captures<\/h3>/s);
    assert.ok(page.includes(await textAt("/assets/rules-oware.html")));
    assert.equal(
      (await request(server, "/games/oware", { headers: { "If-None-Match": headers.etag } })).status,
      304,
    );
  });

  test("are all in the sitemap, which robots.txt names", async () => {
    assert.ok((await textAt("/robots.txt")).includes(`\nSitemap: ${ORIGIN}/sitemap.xml\n`));
    const paths = [...(await textAt("/sitemap.xml")).matchAll(/<loc>(.*)<\/loc>/g)].map(([, url]) => {
      assert.equal(new URL(url).origin, ORIGIN);
      return new URL(url).pathname;
    });
    for (const { id } of (await request(server, "/api/games")).json.games)
      assert.ok(paths.includes(`/games/${id}`), id);
    for (const path of paths) assert.equal((await request(server, path)).status, 200, path);
  });

  test("show an operator's Markdown, and keep any HTML in it or in a name as text", async () => {
    const page = await textAt("/games/club");
    const escaped = "Tom &amp; &quot;Jerry&quot; &lt;b&gt;";
    for (const part of [
      `<h1>${escaped}</h1>`,
      `name="description" content="${escaped}"`,
      "<h3>Sowing</h3>",
      "Sow &lt;em&gt;slowly&lt;/em&gt;.",
      "&lt;script&gt;go()&lt;/script&gt;",
      '<a target="_blank" rel="noopener" href="https://club.example/">',
      "<td>Seeds</td>",
    ])
      assert.ok(page.includes(part), part);
    assert.doesNotMatch(page, /<b>|javascript:|>Club</);
  });

  test("tell the rules in sentences where nobody has written any", async () => {
    for (const path of ["/games/bare", "/assets/rules-bare.html"])
      assert.match(await textAt(path), /<li>[^<]*\b(5|five) seeds/, path);
  });

  test("are not found for a game that there is not, though the client still loads", async () => {
    const { status, bytes } = await request(server, "/games/checkers");
    assert.deepEqual([status, String(bytes)], [404, await textAt("/")]);
  });
});

test("a server with no public address claims no canonical one", async (context) => {
  const server = await serveFor(context);
  assert.doesNotMatch(String((await request(server, "/games/oware")).bytes), /canonical/);
  assert.ok(String((await request(server, "/sitemap.xml")).bytes).includes(`${server.url}/games/oware`));
});
