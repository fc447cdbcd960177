// Builds each file of a folder of translations into a module of its own, which a page loads only to use it.
import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";

/** Gives their language tags, which are the files' names. */
export async function writeTranslations(sourceDir, buildOptions) {
  const files = readdirSync(sourceDir).filter((name) => name.endsWith(".ts"));
  const tags = files.map((name) => basename(name, ".ts")).sort();
  for (const tag of tags) {
    if (!/^[a-z]{2,3}(-[A-Za-z0-9]{2,8})*$/.test(tag)) {
      throw new Error(
        `${join(sourceDir, tag)}.ts must be named by its language tag, such as fr.ts or pt-BR.ts.`,
      );
    }
  }
  const entryPoints = tags.map((tag) => ({ in: join(sourceDir, `${tag}.ts`), out: `text-${tag}` }));
  await build({ ...buildOptions, entryPoints, format: "esm" });
  return tags;
}
