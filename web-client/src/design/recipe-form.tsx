import type { JSX } from "preact";
import { OptionField } from "../options/option-field";
import { sameValue, withValue } from "../options/values";
import type { OptionSpec, WorkedPosition } from "../protocol";
import { AdvancedFold } from "./advanced-fold";
import type { Clash } from "./clash";
import type { Recipe } from "./use-recipe";

interface Props {
  specs: OptionSpec[];
  recipe: Recipe;
  plain?: Pick<WorkedPosition, "board" | "state">;
  clash?: Clash;
}

export function RecipeFields({ specs, recipe: { values, setValues }, plain, clash }: Props): JSX.Element {
  return (
    <div>
      {specs.map((spec) => (
        <OptionField
          key={spec.name}
          spec={spec}
          value={values[spec.name]}
          plain={plain}
          problem={clash?.between.includes(spec) ? clash.message : undefined}
          onValue={(value) => setValues(withValue(values, spec.name, value))}
        />
      ))}
    </div>
  );
}

function Group({ specs, ...shared }: Props): JSX.Element {
  const { recipe, clash } = shared;
  const advanced = specs.filter((spec) => spec.advanced);
  const changed = advanced.filter(
    (spec) => !sameValue(recipe.values[spec.name] ?? spec.default, spec.default),
  );
  return (
    <>
      <RecipeFields {...shared} specs={specs.filter((spec) => !spec.advanced)} />
      {advanced.length > 0 && (
        <AdvancedFold
          changed={changed.length}
          clashing={advanced.some((spec) => clash?.between.includes(spec))}
        >
          <RecipeFields {...shared} specs={advanced} />
        </AdvancedFold>
      )}
    </>
  );
}

/** A card for each group of options, the common ones first. */
export function RecipeForm({ specs, ...shared }: Props): JSX.Element {
  const groups = [...new Set(specs.map(({ group }) => group))];
  return (
    <div class="stack recipe-form">
      {groups.map((group) => (
        <section key={group} class="card">
          {group && <h2>{group}</h2>}
          <Group {...shared} specs={specs.filter((spec) => spec.group === group)} />
        </section>
      ))}
    </div>
  );
}
