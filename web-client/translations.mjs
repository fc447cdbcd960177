// Builds each translation, which is a folder, into modules of its own, which a page loads only to use them.
import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";

/** Gives their language tags, which are the folders' names. */
export async function writeTranslations(sourceDir, buildOptions) {
  const tags = readdirSync(sourceDir).sort();
  for (const tag of tags) {
    if (!/^[a-z]{2,3}(-[A-Za-z0-9]{2,8})*$/.test(tag)) {
      throw new Error(`${join(sourceDir, tag)} must be named by its language tag, such as fr or pt-BR.`);
    }
  }
  const entryPoints = tags.flatMap((tag) => [
    { in: join(sourceDir, tag, "index.ts"), out: `text-${tag}` },
    ...readdirSync(join(sourceDir, tag, "sections")).map((name) => ({
      in: join(sourceDir, tag, "sections", name),
      out: `words-${basename(name, ".ts")}-${tag}`,
    })),
  ]);
  await build({ ...buildOptions, entryPoints, format: "esm" });
  return tags;
}
