import type { JSX } from "preact";
import { fetchPosition } from "../net/api";
import { useGames } from "../net/use-games";
import { applies, changesIn, withoutType } from "../options/values";
import type { Game, Options } from "../protocol";
import { GeneratedRules } from "../rules/generated-rules";
import { text } from "../text";
import { classes } from "../ui/classes";
import { Waiting } from "../ui/notices";
import { useTitle } from "../ui/use-title";
import { clashIn } from "./clash";
import { isDesignable } from "./designable";
import { PresetPicker } from "./preset-picker";
import { ProblemBar } from "./problem-bar";
import { RecipeFields, RecipeForm } from "./recipe-form";
import { ShareCard } from "./share-card";
import { Shortcuts } from "./shortcuts";
import { TrialCard } from "./trial-card";
import { TryOutTable } from "./try-out-table";
import { useAnswer } from "./use-answer";
import { usePlainStart } from "./use-plain-start";
import { useRecipe } from "./use-recipe";

/** Longer than `usePlainStart` waits, so that a layout is fitted to a new board before it can be refused. */
const STILL_MS = 200;

export function DesignPage(): JSX.Element {
  const { value: games, notice } = useGames();
  const game = games?.find(isDesignable);
  useTitle(text.design.title);
  if (!games || !game) return <Waiting message={notice} />;
  return <Designer game={game} games={games} />;
}

function Designer({ game, games }: { game: Game; games: Game[] }): JSX.Element {
  const specs = game.options;
  const recipe = useRecipe(specs);
  const options = changesIn(specs, recipe.values);
  // Naming the game changes no rule, so it must not restart the board or the trial.
  const rules = withoutType(specs, options, "text");
  const plain = usePlainStart(game, rules, recipe);
  const { latest, current, refusal, delay } = useAnswer(
    (asked) => fetchPosition(game.id, asked),
    rules,
    STILL_MS,
  );
  const clash = refusal && clashIn(specs, refusal);

  const shown = specs.filter((spec) => applies(specs, recipe.values, spec));
  const naming = shown.filter(({ type }) => type === "text");
  const startFrom = (preset: Options): void => {
    const names = Object.entries(options).filter(([name]) => !(name in rules));
    recipe.setValues({ ...preset, ...Object.fromEntries(names) });
  };

  return (
    <main class={classes("design", { refused: clash !== undefined })}>
      <header class="stack">
        <h1>{text.design.title}</h1>
        <p class="muted">{text.design.lead}</p>
        {recipe.unreadable.length > 0 && (
          <p class="warning" role="alert">
            {text.design.brokenLink(recipe.unreadable)}
          </p>
        )}
        <PresetPicker game={game} games={games} rules={rules} onPick={startFrom} />
      </header>
      <RecipeForm
        specs={shown.filter((spec) => !naming.includes(spec))}
        recipe={recipe}
        plain={plain}
        clash={clash}
      />
      <div class="outcome" aria-busy={!current && !clash}>
        {latest ? (
          <>
            <TryOutTable
              key={JSON.stringify(latest.options)}
              game={game.id}
              options={latest.options}
              start={latest.value}
              enabled={current}
            />
            <GeneratedRules sentences={latest.value.rules ?? []} />
            <TrialCard game={game.id} options={latest.options} />
          </>
        ) : (
          <p class="muted">{clash ? text.design.mendFirst : text.loading}</p>
        )}
        <ShareCard game={game} options={options} playable={!clash}>
          <RecipeFields specs={naming} recipe={recipe} />
        </ShareCard>
      </div>
      {clash && (
        <ProblemBar message={clash.message} fields={clash.between.filter((spec) => shown.includes(spec))} />
      )}
      {delay && <ProblemBar message={delay} fields={[]} />}
      {!clash && !delay && <Shortcuts />}
    </main>
  );
}
