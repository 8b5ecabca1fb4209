// The bench for a bot: its goals, the editor, and beside them the lesson, a game and the scores.
import { computed, useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { BUILT_IN, type Contest } from "../../../contest/contest.ts";
import type { Results } from "../../../contest/results.ts";
import { decimal } from "../../../contest/standings.ts";
import { infoOf } from "../../../games/catalogue.ts";
import { botGuide, botStarter } from "../../../workshop/bots/guide.ts";
import { pathOf } from "../../../workshop/bots/path.ts";
import { GAMES } from "../../../workshop/bots/trials.ts";
import type { Language } from "../../../workshop/sandbox.ts";
import { uiOf } from "../../game-uis.ts";
import { address } from "../../shell/address.ts";
import { Bar } from "../../shell/bar.tsx";
import { useAwaited } from "../../shell/use-awaited.ts";
import { ContestFields, changeQuery, rivalNamed } from "../contest-fields.tsx";
import { Desk } from "../desk.tsx";
import { Ladder } from "../findings.tsx";
import { LessonText } from "../lesson.tsx";
import { PythonProgress } from "../python.tsx";
import { Tabs, useSideTabs } from "../tabs.tsx";
import { type OpenDraft, useDraft } from "../use-draft.ts";
import { DuelScores } from "./duel-scores.tsx";
import { Scores } from "./scores.tsx";
import { type Running, useBot } from "./use-bot.ts";
import { Watch } from "./watch.tsx";
import "./bot.css";

const PROGRESS_STEPS = 20;

interface BotBenchProps {
  readonly contest: Contest;
  readonly language: Language;
}

function Progress({ done }: Running): JSX.Element {
  // Painting the bar after every game would take time from the games.
  const share = useComputed(() => Math.floor(done.value * PROGRESS_STEPS) / PROGRESS_STEPS).value;
  return (
    <label class="python-progress">
      {share < 1 ? "Your bot plays…" : "The built-in bots play…"}
      <progress max={1} value={share} />
    </label>
  );
}

/** The bot's mean score, or its share of all the games against the built-in bots. */
function headlineOf(all: readonly Results[]): string {
  const rows = all.flatMap(({ rows }) => rows.slice(0, 1));
  if (rows.length === 0 || rows.some((row) => row.isAbsent)) return "–";
  const mean = rows.reduce((sum, { scores }) => sum + scores.mean, 0) / rows.length;
  return all[0]?.contest.isRoundRobin ? `${decimal(100 * mean)}%` : decimal(mean);
}

function Bench({ contest, language, draft }: BotBenchProps & { draft: OpenDraft }): JSX.Element {
  const { game, isRoundRobin } = contest;
  const headline = isRoundRobin ? "Games won" : "Mean score";
  const path = pathOf(game, language);
  const goal = path.find(({ id }) => id === address.value.query.get("step")) ?? path[0];
  const fileName = `${game}_bot.${language === "python" ? "py" : "js"}`;
  const { tab, side, setTab, reveal } = useSideTabs<"Lesson" | "Game" | "Scores">("Lesson");
  const [mark, setMark] = useState<{ line?: number }>();
  const ui = useAwaited(() => uiOf(game), []).value;
  const { running, watched, measured, error, watch, measure, stop } = useBot(contest, language);
  const isMeasuring = running?.task === "measure";
  // Against rivals there is something to show as soon as the first has been played.
  const firstResults = isRoundRobin ? 1 / BUILT_IN.length : 1;
  // Read through this, a hundred games draw the bench again once, and not a hundred times.
  const isEarly = useMemo(
    () => computed(() => (running?.done.value ?? 1) < firstResults),
    [running],
  );
  const shown = isMeasuring && isEarly.value ? undefined : measured;
  const own = shown?.results.rows[0];

  const lastFault = watched?.frames.value.at(-1)?.fault;
  const firstFault = (measured?.duels ?? [measured?.results]).flatMap(
    (results) => results?.rows[0]?.faultedGames ?? [],
  )[0]?.fault;
  useEffect(() => setMark(watched?.source === draft.text ? { ...lastFault } : {}), [lastFault]);
  useEffect(() => setMark(measured?.source === draft.text ? { ...firstFault } : {}), [firstFault]);

  function watchGame(index = watched?.index ?? 0, rival?: string): void {
    if (rival) changeQuery({ rival });
    reveal("Game");
    watch(draft.text, index % GAMES, isRoundRobin ? rivalNamed(rival) : undefined);
  }

  function playAll(): void {
    reveal("Scores");
    measure(draft.text);
  }

  function choose(step: string): void {
    changeQuery({ step });
    setTab("Lesson");
  }

  return (
    <main>
      <div class="bench-steps">
        <p class="score">
          <span>{headline}</span>
          <output aria-label={headline}>
            {headlineOf(shown ? (shown.duels ?? [shown.results]) : [])}
          </output>
        </p>
        {goal && (
          <Ladder
            steps={path}
            held={path.map(({ isMet }) => shown && isMet(shown.results))}
            chosen={goal.id}
            onChoose={choose}
          />
        )}
        <ContestFields contest={contest} language={language} />
      </div>
      <Desk label="Your bot" fileName={fileName} draft={draft} mark={mark} onSubmit={playAll}>
        <button type="button" class="btn" onClick={() => watchGame()}>
          Watch a game
        </button>
        <button type="button" class="btn primary" title="Ctrl+Enter" onClick={playAll}>
          Play {GAMES} games
        </button>
        <button type="button" class="btn" aria-disabled={!running} onClick={stop}>
          Stop
        </button>
      </Desk>
      <div ref={side} class="bench-side">
        {language === "python" && <PythonProgress />}
        {error && (
          <p class="verdict" role="alert">
            {error}
          </p>
        )}
        <Tabs
          chosen={tab}
          onChoose={setTab}
          panels={{
            Lesson: (
              <div key={goal?.id} class="reading">
                <LessonText
                  title={goal?.title ?? "How a bot works"}
                  lesson={goal?.lesson ?? botGuide(game, language)}
                />
              </div>
            ),
            Game: watched ? (
              <Watch
                key={watched.frames}
                info={infoOf(game)}
                ui={ui}
                watched={watched}
                isLive={running?.task === "watch"}
                onNextGame={() => watchGame(watched.index + 1)}
              />
            ) : (
              <p>Press Watch a game to see your bot play.</p>
            ),
            Scores: (
              <div class="reading">
                {isMeasuring && <Progress key={running.done} {...running} />}
                {shown && shown.source !== draft.text && (
                  <p class="label">Before your last change</p>
                )}
                {shown?.duels && (
                  <DuelScores duels={shown.duels} fileName={fileName} onWatch={watchGame} />
                )}
                {shown && own && !shown.duels && (
                  <Scores
                    results={shown.results}
                    own={own}
                    fileName={fileName}
                    onWatch={watchGame}
                  />
                )}
                {!shown && !isMeasuring && (
                  <p>Press Play {GAMES} games to measure your bot against ours.</p>
                )}
              </div>
            ),
          }}
        />
      </div>
    </main>
  );
}

export function BotBench({ contest, language }: BotBenchProps): JSX.Element {
  const { game } = contest;
  const draft = useDraft(
    `bot-${game}-${language}`,
    botStarter(language, pathOf(game, language).length > 0),
  );
  return (
    <div class="page paper bench workshop">
      <Bar title={infoOf(game).title} occasion="Write a bot" />
      {draft && <Bench contest={contest} language={language} draft={draft} />}
    </div>
  );
}
