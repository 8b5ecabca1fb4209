// The choices that decide which games bots play. They are kept in the address.
import type { JSX } from "preact";
import { BUILT_IN, type BuiltInName, type Contest } from "../../contest/contest.ts";
import { botModes } from "../../workshop/bots/trials.ts";
import type { Language } from "../../workshop/sandbox.ts";
import { address, hrefOf, replaceAddress } from "../shell/address.ts";

export const LANGUAGES = [
  { id: "python", title: "Python" },
  { id: "javascript", title: "JavaScript" },
] as const;

/** Whom the bot is watched against, in a game for two. */
export function rivalNamed(name = address.value.query.get("rival")): BuiltInName {
  return BUILT_IN.find((known) => known === name) ?? "greedy";
}

/** Changes some of the address's query, and drops what is given as empty. */
export function changeQuery(change: Readonly<Record<string, string>>): void {
  const { page, query } = address.peek();
  const changed = Object.entries({ ...Object.fromEntries(query), ...change });
  replaceAddress(
    hrefOf(
      page,
      changed.filter(([, value]) => value !== ""),
    ),
  );
}

interface QuerySelectProps {
  readonly label: string;
  readonly value: string;
  readonly choices: readonly { readonly id: string; readonly title: string }[];
}

export function QuerySelect({ label, value, choices }: QuerySelectProps): JSX.Element | null {
  if (choices.length < 2) return null;
  return (
    <label class="bench-field">
      <span class="label">{label}</span>
      <select
        value={value}
        onChange={({ currentTarget }) =>
          changeQuery({ [label.toLowerCase()]: currentTarget.value })
        }
      >
        {choices.map(({ id, title }) => (
          <option key={id} value={id}>
            {title}
          </option>
        ))}
      </select>
    </label>
  );
}

export function ContestFields({
  contest,
  language,
}: {
  contest: Contest;
  language: Language;
}): JSX.Element {
  return (
    <div class="bench-fields">
      <QuerySelect label="Language" value={language} choices={LANGUAGES} />
      <QuerySelect label="Mode" value={contest.mode} choices={botModes(contest.game)} />
      {contest.isRoundRobin && (
        <QuerySelect
          label="Rival"
          value={rivalNamed()}
          choices={BUILT_IN.map((id) => ({ id, title: id }))}
        />
      )}
      <label class="bench-field">
        <span class="label">Seed</span>
        <input
          defaultValue={contest.seed}
          maxLength={200}
          autocapitalize="off"
          onChange={({ currentTarget }) => changeQuery({ seed: currentTarget.value.trim() })}
        />
      </label>
    </div>
  );
}
