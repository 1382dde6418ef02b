<!-- @component Says what the choice under the finger would do, with the button that commits it. -->
<script lang="ts">
  import { readOut } from "$lib/speech.svelte";
  import Picture from "$lib/ui/Picture.svelte";
  import Badge from "./Badge.svelte";
  import { cardName, signed } from "./cards";
  import type { Parts } from "./input.svelte";
  import { DESTINATIONS } from "./pictures";
  import type { Played } from "./types.gen";

  const { board, input, last }: Parts & { last: Played | undefined } = $props();
  const { t, view, legal } = $derived(board);
  const now = $derived(board.guide.pages[view.turn]);
  const place = $derived(now.piles.length + 1);
  /** On a player's first turn, why the scores do not all begin at 0. */
  const fair = $derived(
    board.options.fair_start &&
      board.guide.pages.some(({ start }) => start) &&
      !board.history.some((event) => event.kind === "play" && event.seat === view.turn)
      ? t("choice.fair")
      : "",
  );

  const words = $derived.by(() => {
    const { card, preview, ways, biome } = input;
    if (ways.length > 1) return t("choice.both");
    if (preview) {
      const change = {
        depth: signed(preview.page.depth - now.depth),
        sets: signed(preview.page.sets - now.sets),
      };
      if (biome) return t("choice.open", { biome: t(`biomes.${biome}.name`), place, ...change });
      const remark = preview.remark;
      return (
        t("choice.journal", {
          ...change,
          points: Math.abs(preview.gain),
          way: preview.gain < 0 ? "down" : "up",
        }) + (remark ? ` ${t(`choice.${remark}`)}` : "")
      );
    }
    if (ways.length) {
      const count = view.clouds[ways[0].cloud - 1].length;
      return t("choice.hand", { count, draws: view.deck_size ? "yes" : "no" });
    }
    if (card) return t("choice.cloud", { card: cardName(card.card, t), cloud: input.landing ?? 0 });
    if (legal.includes("draw")) return t("choice.empty");
    if (view.phase === "open" && legal.length) return t("choice.place");
    if (legal.length) return [fair, t("choice.start")].join(" ").trim();
    return "";
  });
  readOut(() => (input.card || input.biome ? words : legal.length ? fair : ""));
</script>

<div class="decision">
  <p role="status" class={{ "sr-only": !words }}>{words}</p>
  {#if !words && last}
    <span class="badge"><Badge seat={last.seat} /></span>
    <p>
      {t(`choice.last.${last.to}`, {
        name: board.names[last.seat],
        count: last.cards.length,
        cloud: last.taken,
      })}
    </p>
  {:else if !words}
    <p>{t("choice.welcome")}</p>
  {/if}
  <div class="buttons">
    {#each input.ways as { action, to } (to)}
      <button
        type="button"
        class={[
          "btn",
          to === "journal" ? "sun" : "blue",
          { small: input.ways.length > 1, hinted: board.hint === action },
        ]}
        data-to={to}
        onclick={() => input.play(action)}
      >
        <Picture src={DESTINATIONS[to]} size="1.1em" />
        {t(to === "hand" ? "choice.takeHand" : "choice.takeJournal")}
        {#if to === "journal" && input.preview}
          <b>{signed(input.preview.gain)}</b>
        {/if}
      </button>
    {/each}
    {#if input.biome}
      <button type="button" class="btn sun" onclick={() => input.play(`open ${input.biome}`)}>
        {t("choice.takePlace", { place })}
      </button>
    {:else if legal.includes("draw")}
      <button
        type="button"
        class={["btn blue", { hinted: board.hint === "draw" }]}
        data-to="hand"
        onclick={() => input.play("draw")}
      >
        {t("hand.draw")}
      </button>
    {/if}
  </div>
</div>

<style>
  .decision {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    gap: 4px 8px;
    place-content: center;
    align-items: center;
    height: 100%;
    padding: 4px 12px 6px;
    border-radius: var(--radius);
    background: var(--card);
    box-shadow: var(--shadow);
    font-size: 0.95rem;
    font-weight: 700;
    line-height: 1.2;
    text-align: center;
  }
  p {
    flex: 1 1 9em;
  }
  .badge {
    --badge: 34px;
  }
  .buttons {
    display: flex;
    flex: 0 0 100%;
    gap: 6px;
    justify-content: center;
  }
  .buttons:not(:has(button)) {
    display: none;
  }
  .btn {
    gap: 0.3em;
    min-height: 40px;
    padding-inline: 0.7em;
  }
  .small {
    padding-inline: 0.45em;
    font-size: 0.82rem;
  }
  .blue {
    --face: #25509a;
    --edge: #15305f;
    color: #fff;
  }
  b {
    font-size: 1.15em;
    font-weight: 900;
  }
  @container board (width <= 560px) or (height < 560px) {
    .decision {
      flex-wrap: nowrap;
      padding-inline: 8px;
      font-size: 0.82rem;
    }
    .buttons {
      flex: 0 1 auto;
      max-width: 10.5em;
    }
    .btn {
      min-height: var(--touch);
    }
    /* Two buttons need the whole row, and say enough. */
    .decision:has(.small) p {
      position: absolute;
      clip-path: inset(50%);
    }
    .buttons:has(.small) {
      max-width: none;
    }
  }
</style>
