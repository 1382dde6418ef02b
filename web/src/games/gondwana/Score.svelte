<!-- @component What each team has left, and the points that the bell counts. -->
<script lang="ts">
  import type { Outcome, Scene } from "$lib/game";
  import Meet from "./Meet.svelte";
  import { countOf, kindOf } from "./model";
  import Token from "./Token.svelte";
  import type { Types } from "./types.gen";

  const { view, guide, material, names, result, t }: Scene<Types> & { result: Outcome } = $props();
  /** The last animal to be caged, so that each game ends on another card. */
  const met = $derived(view.caged.flat().findLast((name) => kindOf(material, name).card.length) ?? "lion");
</script>

<div class="teams">
  {#each names as player, seat (seat)}
    {const taken = $derived(view.caged[1 - seat])}
    <section class={{ won: result.winners.includes(seat) }}>
      <h3>
        <span class="badge"><Token {seat} /></span>{player}
      </h3>
      {#if result.reason === "bell"}
        <p><b>{t("score.points", { points: guide.points[seat] })}</b></p>
      {/if}
      <p>{t("score.taken", { count: taken.length })}</p>
      <ul>
        {#each material.pieces.filter(({ name }) => taken.includes(name)) as { name } (name)}
          <li>
            <div class="piece"><Meet board={{ material, t }} seat={1 - seat} {name} small /></div>
            {#if !kindOf(material, name).card.length}
              <span class="sr-only">{t(`pieces.${name}.name`)}</span>
            {/if}
            {#if countOf(taken, name) > 1}
              <span class="count">×{countOf(taken, name)}</span>
            {/if}
          </li>
        {/each}
      </ul>
    </section>
  {/each}
</div>
{#if result.reason === "bell"}
  <p class="how">{t("lesson.standing")}</p>
{/if}
<div class="purpose">
  <div class="piece"><Meet board={{ material, t }} seat={0} name={met} /></div>
  <p>{t("card.purpose")} {t("card.invite")}</p>
</div>

<style>
  .teams {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(12rem, 1fr));
    gap: 0.6rem;
    text-align: start;
  }
  section {
    padding: 0.7rem;
    border-radius: var(--radius);
    background: var(--paper);
  }
  .won {
    background: var(--sun-soft);
  }
  h3 {
    display: flex;
    gap: 0.4rem;
    align-items: center;
    margin-bottom: 0.3rem;
    font-size: 1.05rem;
    overflow-wrap: anywhere;
  }
  .badge {
    font-size: 26px;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2rem 0.4rem;
    margin: 0.3rem 0 0;
    padding: 0;
  }
  li {
    display: flex;
    align-items: end;
  }
  .count {
    font-size: 0.8rem;
    font-weight: 800;
  }
  .piece {
    font-size: 34px;
  }
  .purpose {
    display: flex;
    gap: 0.7rem;
    align-items: center;
    font-size: 0.9rem;
    text-align: start;
  }
  .purpose .piece {
    font-size: 44px;
  }
  .how {
    margin-top: 0.6rem;
    font-size: 0.9rem;
  }
</style>
